"""The Dockerfile's and the compose file's steps, run with no engine: in a folder, on loopback.

So the image itself is not built, and its base is stood in for by this machine's Python.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
from fnmatch import fnmatch
from pathlib import Path
from string import Template

import pytest
import yaml

from door.base.config_file import load_config
from tests.support.caller import Caller
from tests.support.ports import free_ports

ROOT = Path(__file__).parents[1]
SERVICE = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]["hall"]
_LINES = (ROOT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
STEPS = [line.split(" ", 1) for line in _LINES if line and not line.startswith("#")]
LAST = dict(STEPS)
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


class Image:
    """Its absolute paths are moved under `folder`, and its ports to free ones."""

    def __init__(self, folder):
        self.folder, self.cwd = folder, folder
        self.ports = dict(zip(LAST["EXPOSE"].split(), free_ports(3), strict=True))
        self.env = {**os.environ, "PATH": os.defpath + ":/usr/local/bin"}
        self.user = {}

    def moved(self, text):
        text = re.sub(r"(?<![\w.])/(opt|etc|var/lib)/dicehall", rf"{self.folder}\g<0>", text)
        text = re.sub("|".join(self.ports), lambda port: str(self.ports[port[0]]), text)
        if not IS_ROOT:
            text = text.replace("-o 10001 -g 10001", "")
        return text.replace("0.0.0.0", "127.0.0.1")

    def build(self):
        for step, rest in STEPS:
            if step not in ("FROM", "VOLUME", "EXPOSE", "HEALTHCHECK", "CMD"):
                getattr(self, f"_{step.lower()}")(self.moved(rest))

    def command(self, step):
        return json.loads(self.moved(LAST[step][LAST[step].index("[") :]))

    def run(self, *command):
        return subprocess.run(command, cwd=self.cwd, env=self.env, **self.user).returncode

    def _copy(self, rest):
        *sources, target = rest.split()
        allowed = re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text())
        Path(target).mkdir(parents=True, exist_ok=True)
        for source in sources:
            assert any(fnmatch(source, each) for each in allowed), f"{source} is ignored"
            if (ROOT / source).is_dir():
                leave = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / source, target, ignore=leave, dirs_exist_ok=True)
            else:
                shutil.copy(ROOT / source, target)

    def _workdir(self, rest):
        self.cwd = rest

    def _run(self, rest):
        assert self.run("sh", "-c", rest) == 0

    def _env(self, rest):
        name, value = rest.split("=")
        self.env[name] = Template(value).substitute(self.env)

    def _user(self, rest):
        user, group = map(int, rest.split(":"))
        assert user and group
        if IS_ROOT:
            self.user = {"user": user, "group": group, "extra_groups": []}


@pytest.fixture
def image():
    """Outside pytest's own folder, which only this user can enter."""
    if not shutil.which("python3", path=os.defpath):
        pytest.skip("there is no Python for every user")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Image(Path(folder))


async def test_it_installs_serves_without_root_reloads_and_keeps_its_data(image, installed):
    async def start():
        how = {"cwd": image.cwd, "env": image.env, "stdout": subprocess.PIPE, **image.user}
        server = await installed.start(("env", *image.command("CMD")), **how)
        assert b"Listening" in await server.stdout.readline()
        return server

    image.build()
    config = Path(image.env["DICEHALL_CONFIG"])
    config.write_text(image.moved(config.read_text()) + "[backups]\ndays = 0")
    installed.data = Path(image.moved(LAST["VOLUME"]))
    assert image.run(*image.command("HEALTHCHECK")) == 1

    server = await start()
    assert image.run(*image.command("HEALTHCHECK")) == 0
    await installed.keep(await Caller.dial(image.ports["2323"])).sign_up()
    assert image.run("sh", "-c", f"kill -HUP {server.pid}") == 0
    await installed.logged("Reloaded")
    assert image.run("env", "dicehall", "sysop", "doctor") == 0
    server.terminate()
    assert await server.wait() == 0
    assert (installed.data / "dicehall.db").stat().st_uid != 0

    await start()
    await installed.keep(await Caller.dial(image.ports["2323"])).sign_in()
    assert image.run("env", "dicehall", "sysop", "close") == 0
    assert image.run(*image.command("HEALTHCHECK")) == 1
    await installed.close()


def test_the_compose_file_agrees_with_the_image_and_keeps_plain_http_at_home():
    config = load_config(ROOT / "docker/config.toml")
    server, variable = config.server, LAST["ENV"].removeprefix("DICEHALL_CONFIG=")
    published = {int(each.split(":")[-1]): each for each in SERVICE["ports"]}
    assert set(published) == {server.port, server.ssh_port, server.web_port}
    assert published[server.web_port].startswith("127.0.0.1:")
    assert SERVICE["volumes"] == [f"data:{config.data}", f"./docker:{Path(variable).parent}:ro"]
    assert LAST["VOLUME"] == str(config.data) and "user" not in SERVICE
