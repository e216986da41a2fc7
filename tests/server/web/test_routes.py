"""The page's files, /scores, /healthz and /telnet; and the port being off until it is asked for."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from door.server.web import reports
from tests.support.caller import Caller
from tests.support.faults.disks import limits_others, no_room
from tests.support.hall_parts import database
from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors

MARKUP = ["|04Zed", "@HANGUP@", "=1+1", "Zed &amp; Co", '"Zed" \'x']


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch):
    monkeypatch.setattr(reports, "HEALTH_SECONDS", 0)
    monkeypatch.setattr(reports, "SCORES_SECONDS", 0)


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/scores", "/session", "/nowhere"])
async def test_every_reply_has_the_strict_policy(visitor, path):
    headers = (await visitor.get(path)).headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|http", policy)
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Cache-Control"] == ("no-store" if path == "/session" else "no-cache")


async def test_a_file_is_compressed_if_that_is_wanted_and_sent_only_if_changed(visitor):
    zipped = await visitor.get("/static/main.js")
    plain = await visitor.get("/static/main.js", headers={"Accept-Encoding": "gzip;q=0"})
    assert (zipped.headers["Content-Encoding"], zipped.content_type) == ("gzip", "text/javascript")
    assert zipped.content_length < plain.content_length
    assert await zipped.text() == await plain.text()
    known = {"If-None-Match": zipped.headers["ETag"]}
    assert (await visitor.get("/static/main.js", headers=known)).status == 304
    assert (await visitor.get("/", headers=known)).status == 200


async def test_the_scores_keep_names_as_text_and_need_only_our_own_files(hall, visitor):
    for name in ("<b>Zed", *MARKUP):
        caller = await hall.call(name)
        await caller.open("underover", "Your bet")
        await caller.bet(5, "u", "You (win|lose)")
    page = await (await visitor.get("/scores")).text()
    assert "Zed &amp;amp; Co" in page
    assert "&#34;Zed&#34;" in page
    assert not re.search(r"<b>Zed|<style|style=|<script", page)
    linked = re.findall(r'href="(.*?)"', page)
    replies = [await visitor.get(f"/{each}") for each in linked]
    assert {reply.status for reply in replies} == {200}
    styles = "".join([await reply.text() for reply in replies if reply.content_type == "text/css"])
    used, defined = (set(re.findall(rf"--[\w-]+(?={after})", styles)) for after in (r"\)", ":"))
    assert "--accent" in used
    assert used <= defined


async def test_health_fails_while_the_hall_is_locked_or_closed(hall, visitor, monkeypatch):
    async def status():
        return (await visitor.get("/healthz")).status

    assert await status() == 200
    with monkeypatch.context() as briefly, database.locked(hall.database):
        briefly.setattr(reports, "PATIENCE", 0.1)
        assert await status() == 503
    assert await status() == 200
    hall.sysop.ok("close")
    assert await status() == 503
    hall.sysop.ok("open")
    assert await status() == 200


async def test_health_fails_once_the_database_is_gone(hall, visitor, caplog):
    hall.database.unlink()
    for path in ("/healthz", "/scores", "/session"):
        assert (await visitor.get(path)).status == 503
    caplog.clear()


@limits_others
async def test_a_full_disk_fails_health_and_a_move_and_loses_nothing(installed):
    server = await serve_web(installed)
    async with visitors(server.url) as visit:
        visitor = visit()
        tab = await visitor.come_in()
        await tab.sit_at("underover", "Your bet")
        with no_room(server, beyond=0):
            assert (await visitor.get("/healthz")).status == 503
            await tab.tap("25 u\r", "could not save")
            assert "cannot reach" in await visit().form("/sign-in")
        assert (await visitor.open(".")).bankroll == 1000


@asynccontextmanager
async def terminal_on(websocket):
    """A caller whose bytes are carried in its binary frames."""
    near, far = socket.socketpair()
    reader, writer = await asyncio.open_connection(sock=far)

    async def up():
        while data := await reader.read(1024):
            await websocket.send_bytes(data)

    async def down():
        async for message in websocket:
            writer.write(message.data)
        writer.close()

    carrying = [asyncio.create_task(up()), asyncio.create_task(down())]
    caller = Caller(*await asyncio.open_connection(sock=near), terminal="ansi")
    yield caller
    await caller.hang_up()
    await asyncio.wait(carrying)


async def test_ftelnet_gets_telnet_from_any_page_and_no_cookie_counts(hall, visitor, tab):
    websocket = await visitor.http.ws_connect(
        f"{hall.url}/telnet",
        protocols=("binary", "base64", "plain"),
        headers={"Origin": "https://board.invalid"},
    )
    assert websocket.protocol == "binary"
    async with terminal_on(websocket) as caller:
        await caller.sign_up("Zed")
        await caller.no_delay()
        await caller.open("underover", "Your bet")
        hall.dice.line_up("65")
        await caller.bet(25, "u", "You lose")
        await caller.leave(linger=True)
        await caller.dropped()
    assert (await hall.bankroll("Zed"), await hall.bankroll("Pip")) == (975, 1000)
    await tab.sit_at("scores")


def test_nothing_but_a_web_port_loads_its_library():
    script = "import sys, door.cli, door.bbs.run, door.server.run; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


async def test_a_proxy_must_be_an_address(installed):
    installed.configure('server.proxies = ["nginx"]')
    status, _, complaint = await installed.run("serve")
    assert (status, "server.proxies must list IP addresses" in complaint) == (2, True)
