"""`sysop setup server`, and the doctor's calls to what it sets up, with real nginx."""

import asyncio
import os
import re
import shlex
import socket
import subprocess

import pytest

from door.base.config_file import load_config
from door.cli.sysop import sysop
from tests.support.caller import Caller
from tests.support.hall_parts.processes import require_program
from tests.support.hall_parts.sysop import run
from tests.support.ports import free_ports
from tests.support.web.nginx import make_certificate, run_nginx


@pytest.fixture
def file(tmp_path):
    return tmp_path / 'a "100%" $hall' / "config.toml"


@pytest.fixture
def set_up(file, tmp_path):
    def set_up(*words, typed=None):
        folders = "--config", file, "--data", tmp_path / "data"
        return run("sysop", "setup", "server", *folders, *words, typed=typed)

    return set_up


def unit_of(file):
    return dict(re.findall(r"(?m)^(\w+)=(.*)", file.with_name("dicehall.service").read_text()))


def test_two_answers_make_a_public_config_and_say_what_is_left(set_up, file, tmp_path):
    status, out, _ = set_up(typed=' https://Dice.Example/ \nPip at "the\\attic"\n')
    config = load_config(file)
    assert status == 0 and config.data == tmp_path / "data"
    assert config.hall.contact == 'Pip at "the\\attic"' and file.stat().st_mode & 0o007 == 0
    server = config.server
    assert (server.host, server.ssh_port, server.web_port) == ("", 2222, 8080)
    assert (server.public_url, server.proxies) == ("https://dice.example/", ("127.0.0.1",))
    commands = [shlex.split(line) for line in out.splitlines() if line.startswith("  ")]
    installs = [words[3] for words in commands if words[:2] == ["install", "-m"]]
    assert installs == [str(file.with_name(f"dicehall.{end}")) for end in ("service", "nginx.conf")]
    assert out.index("certbot certonly") < out.index("conf.d") and "-d dice.example" in out
    assert unit_of(file)["User"] not in ("root", "0")


@pytest.mark.parametrize("domain", ["192.0.2.7", "a b", "dice.example;}", "d.example:8443", "é.fr"])
def test_what_is_no_domain_writes_nothing(set_up, file, domain):
    status, _, err = set_up("--domain", domain)
    assert status == 2 and "is not a domain name" in err and not file.parent.exists()


def test_a_script_that_says_nothing_is_not_kept_waiting(set_up, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "attic")
    status, _, err = set_up()
    assert status == 0 and "attic cannot get a certificate" in err


def test_a_config_is_kept_and_told_what_it_lacks_and_a_strangers_file_is_safe(set_up, file):
    file.parent.mkdir()
    file.write_text(mine := '[server]\nport = 23\nweb_port = 81\n[bulletins]\nfolder = "/srv/b b"')
    status, out, _ = set_up("--domain", "dice.example")
    assert status == 0 and file.read_text() == mine
    lacking = re.findall(r"(?m)^  (\w+) = ", out)
    assert lacking == ["host", "ssh_port", "public_url", "proxies"]
    unit, site = unit_of(file), file.with_name("dicehall.nginx.conf")
    assert unit["AmbientCapabilities"] and unit["ReadWritePaths"] == '"/srv/b b"'
    assert "--data" in unit["ExecStart"] and "http://127.0.0.1:81;" in site.read_text()
    site.write_text("# mine")
    assert "in the way" in set_up("--domain", "dice.example").err and site.read_text() == "# mine"


def test_systemd_accepts_the_unit(set_up, file, tmp_path):
    set_up("--domain", "dice.example", "--contact", "")
    (copy := tmp_path / "dicehall.service").write_bytes(file.with_name(copy.name).read_bytes())
    command = require_program("systemd-analyze"), "verify", copy
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "dicehall.service" not in done.stderr


@pytest.fixture
async def public(installed, set_up, file, monkeypatch):
    """The unit's command, on loopback and free ports. `start_nginx` takes edits to the site."""
    set_up("--domain", "localhost", "--contact", "Pip")
    telnet, ssh, web, plain, tls = free_ports(5)
    settings = file.read_text().replace('host = ""', 'host = "localhost"')
    for old, new in {2323: telnet, 2222: ssh, 8080: web}.items():
        settings = settings.replace(f"port = {old}", f"port = {new}")
    file.write_text(settings.replace("https://localhost/", f"https://localhost:{tls}/"))
    make_certificate(installed.folder)
    monkeypatch.setenv("SSL_CERT_FILE", str(installed.folder / "fullchain.pem"))
    command = shlex.split(unit_of(file)["ExecStart"].replace("%%", "%").replace("$$", "$"))
    server = await installed.start(command, stdout=subprocess.PIPE)
    assert b"Listening" in await server.stdout.readline()

    async def start_nginx(old="", new=""):
        site = file.with_name("dicehall.nginx.conf").read_text().replace(old, new)
        await run_nginx(installed, site, web, plain, tls)

    async def doctor():
        command = file.with_name("desk.sh"), "doctor"
        process = await installed.start(command, stdout=subprocess.PIPE)
        return (await process.stdout.read()).decode(), await process.wait()

    server.start_nginx, server.doctor, server.telnet = start_nginx, doctor, telnet
    return server


async def test_what_it_writes_runs_reloads_and_satisfies_the_doctor(installed, public, file):
    await public.start_nginx()
    out, status = await public.doctor()
    assert status == 0 and not re.search("(?m)^(FAULT|note)", out), out
    assert len(re.findall(r"(?m)^ok +(Port|localhost:|https://localhost)", out)) == 6
    assert installed.query("SELECT count(*) FROM players") == [(0,)]
    await installed.keep(await Caller.dial(public.telnet)).sign_up()
    reload = shlex.split(unit_of(file)["ExecReload"])
    subprocess.run(reload, env={**os.environ, "MAINPID": str(public.pid)}, check=True)
    await installed.logged("Reloaded")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (None, None, "Connection refused"),
        ("proxy_set_header Host", "#", "403 to the page's WebSocket"),
        ("proxy_set_header Upgrade", "#", "to the page's WebSocket"),
        ("proxy_http_version", "return 502; #", "It answers 502."),
        ("", "", "Its certificate is refused"),
    ],
)
async def test_the_doctor_names_what_keeps_browsers_out(public, monkeypatch, old, new, said):
    if old is not None:
        await public.start_nginx(old, new)
    if "certificate" in said:
        monkeypatch.delenv("SSL_CERT_FILE")
    out, status = await public.doctor()
    assert status == 1 and re.search(f"FAULT +https://localhost.*\n.*{said}", out), out


async def test_a_name_that_is_unknown_here_is_only_a_note(public, file, monkeypatch):
    def look_up(host, *more, **options):
        if host == "dice.invalid":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return really(host, *more, **options)

    really = socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    file.write_text(file.read_text().replace("https://localhost", "https://dice.invalid"))
    status, out, _ = await asyncio.to_thread(run, "sysop", "doctor", "--config", file)
    assert status == 0 and len(re.findall(r"(?m)^note +(https://)?dice\.invalid", out)) == 3


async def test_another_program_on_a_port_does_not_pass_for_the_hall(installed):
    def greet(reader, writer):
        writer.write(b"SSH-2.0-OpenSSH_9.2\r\n")

    async with await asyncio.start_server(greet, "127.0.0.1", 0) as sshd:
        installed.configure(f"server.ssh_port = {sshd.sockets[0].getsockname()[1]}")
        await installed.by_door()
        status, out, _ = await installed.run("sysop", "doctor")
    assert status == 1 and "It answers: SSH-2.0-OpenSSH_9.2" in out


def test_the_variable_stands_for_the_option_which_overrides_it(tmp_path, monkeypatch):
    for name in ("usual", "other"):
        (tmp_path / name).write_text(f"[money]\n{name} = 1")
    monkeypatch.setenv("DICEHALL_CONFIG", str(tmp_path / "usual"))
    assert "money.usual" in run("sysop", "players").err and "money.usual" in run("bulletins").err
    assert "money.other" in run("sysop", "players", "--config", tmp_path / "other").err
    assert "money.other" in run("sysop", "--config", tmp_path / "other", "players").err
    monkeypatch.setenv("DICEHALL_CONFIG", str(tmp_path / "gone"))
    assert "which DICEHALL_CONFIG names" in run("sysop", "players").err
    monkeypatch.setenv("DICEHALL_CONFIG", "")
    assert run("sysop", "config").status == 0


def test_the_help_has_each_command_once_under_a_topic():
    out = run("sysop", "--help").out
    listed = re.findall(r"(?m)^  ([a-z][a-z-]+)  +[A-Z]", out)
    assert sorted(listed) == sorted(sysop.commands)
    assert re.search(r"Keeping order:\n(  .*\n)*?  ban ", out) and "Commands:" not in out
