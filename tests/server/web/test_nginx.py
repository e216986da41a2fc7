"""The settings in docs/web.md, run as they are printed, with only ports and files changed."""

import asyncio
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import aiohttp
import pytest

from tests.support.hall_parts.processes import PATIENCE, require_program
from tests.support.web.served import serve_web
from tests.support.web.visitor import PASSWORD, visitors

DOC = (Path(__file__).parents[3] / "docs/web.md").read_text("utf-8")
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def printed(language):
    return re.search(rf"```{language}\n(.*?)```", DOC, re.DOTALL)[1]


def free_ports(count):
    with ExitStack() as held:
        listeners = [
            held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [listener.getsockname()[1] for listener in listeners]


def make_certificate(folder):
    command = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=hall"
    command += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([require_program("openssl"), *command.split()], cwd=folder, check=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


async def start_nginx(installed, hall_port):
    """Returns its plain port and its TLS port."""
    folder, (plain, tls), site = installed.folder, free_ports(2), printed("nginx")
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{tls}",
        "127.0.0.1:8080;": f"127.0.0.1:{hall_port};",
        "/etc/letsencrypt/live/dice.example": str(folder),
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
        f"http {{ access_log off; {paths} {site} }}"
    )
    nginx = await installed.start(
        (require_program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf")
    )
    async with asyncio.timeout(PATIENCE):
        while not (folder / "nginx.pid").exists():  # which is written once its ports are open
            assert nginx.returncode is None
            await asyncio.sleep(0.05)
    return plain, tls


async def test_the_documented_nginx_gives_tls_sockets_and_real_addresses(installed):
    require_program("nginx")
    trust = make_certificate(installed.folder)
    installed.configure(printed("toml") + "[limits]\nconnections_per_address = 1")
    plain, tls = await start_nginx(installed, (await serve_web(installed)).port)
    async with visitors(f"https://127.0.0.1:{tls}") as visit:
        pip = visit({"X-Forwarded-For": "192.0.2.1"}, source="127.0.0.2", ssl=trust)
        assert "Strict-Transport-Security" in (await pip.get("/")).headers
        signed_up = await pip.post("/sign-up", username="Pip", password=PASSWORD)
        assert signed_up.cookies["__Host-dicehall"]["secure"]
        tab = await pip.open("Pick a game")
        await tab.sit_at("underover", "Your bet")
        await tab.tap("25 u\r", "You (win|lose)")
        assert installed.query("SELECT way, address FROM calls") == [("web", "127.0.0.2")]

        neighbour, stranger = (visit(source=f"127.0.0.{last}", ssl=trust) for last in (2, 3))
        assert "Too many" in (await (await neighbour.open()).bye())["words"]
        telnet = await stranger.http.ws_connect(f"{stranger.url}/telnet", protocols=["binary"])
        assert (await telnet.receive_bytes()).startswith(b"\xff")
        for foreign in ("https://elsewhere.invalid", f"http://127.0.0.1:{tls}"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await stranger.open(headers={"Origin": foreign})

        await pip.post("/sign-out")
        assert await pip.name() is None
        moved = await visit(url=f"http://127.0.0.1:{plain}").get("/scores", allow_redirects=False)
        assert (moved.status, moved.headers["Location"]) == (301, "https://127.0.0.1/scores")
