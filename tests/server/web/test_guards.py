"""What the web port refuses, and that nobody else suffers for it."""

import asyncio
import gc
import json
import socket
from contextlib import suppress

import aiohttp
import pytest

from door.server.web import site, websocket
from door.server.web.connection import Connection
from door.server.web.play import FLOODED, MALFORMED
from door.ui.browser_console import BrowserConsole
from tests.support.hall_parts.processes import PATIENCE

ONE_EACH = "limits.connections_per_address = 1\n"
BEHIND_PROXY = 'server.proxies = ["127.0.0.1", "127.0.9.0/24"]\n'
MEMBERS_ON = "SELECT * FROM calls JOIN players ON players.id = player WHERE NOT is_guest"
OPENING = (
    "GET /play HTTP/1.1\r\nHost: hall\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n"
)


def from_(*hops):
    return {"X-Forwarded-For": ", ".join(hops)}


def frame(payload, opcode=1):
    """A short one, masked with zeros."""
    return bytes([0x80 | opcode, 0x80 | len(payload)]) + bytes(4) + payload


@pytest.fixture
async def raw(hall, visit):
    """Opens a bare connection to the web port that has sent these bytes, and reads little."""
    opened = []

    async def connect(data):
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        line.connect(("127.0.0.1", int(hall.url.rpartition(":")[2])))
        reader, writer = await asyncio.open_connection(sock=line, limit=1024)
        opened.append(writer)
        writer.write(data)
        return reader, writer

    yield connect
    for writer in opened:
        writer.transport.abort()


async def until_closed(reader):
    with suppress(ConnectionResetError):
        return await asyncio.wait_for(reader.read(), PATIENCE)
    return b""


async def until_on(hall, count):
    async with asyncio.timeout(PATIENCE):
        while len(hall.query(MEMBERS_ON)) != count:
            await asyncio.sleep(0.02)


async def signed_in_raw(hall, visitor, raw):
    await visitor.form("/sign-up")
    line = await raw(f"{OPENING}Cookie: {visitor.cookie['Cookie']}\r\n\r\n".encode())
    await until_on(hall, 1)
    return line


@pytest.mark.parametrize(
    "origin", ["http://elsewhere.invalid", "null", "", "http://127.0.0.1", "{}.invalid", "{}0"]
)
async def test_a_foreign_page_gets_neither_socket_nor_form(hall, visitor, tab, origin):
    foreign = {"Origin": origin.format(hall.url)}
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        await visitor.open(headers=foreign)
    assert refusal.value.status == 403
    for path in ("/sign-in", "/sign-up", "/recover", "/guest", "/sign-out", "/claim"):
        assert (await visitor.post(path, foreign)).status == 403
    await tab.sit_at("scores")


@pytest.mark.parametrize(
    "message",
    [
        *("", "{", "[]", "null", '{"action": "1"}', '{"type": "page"}', "[" * 4000, b"\xff\xfe"),
        *('{"type": "control", "name": 5}', '{"type": "act", "action": "1", "turn": "2"}'),
        '{"type": "control", "name": "\\ud800"}',
        b'{"type": "control", "name": "\xff"}',
        '{"type": "control", "name": "1", "more": ' + "[" * 2000 + "]" * 1999 + "}",
    ],
    ids=lambda message: ascii(message[:40]),
)
async def test_a_malformed_message_ends_only_that_call(visit, tab, message):
    other = await visit().open("Your name")
    await (other.socket.send_str if isinstance(message, str) else other.socket.send_bytes)(message)
    assert (await other.bye())["words"] == MALFORMED
    await tab.sit_at("scores")


async def test_a_long_message_is_not_read(hall, tab):
    await tab.socket.send_json({"type": "control", "name": "x" * 5000})
    await tab.bye()
    assert tab.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    assert hall.query("SELECT * FROM rounds") == []


@pytest.mark.parametrize(
    "settings", ["limits = {input_burst_bytes=1024, input_bytes_per_second=1}"]
)
async def test_messages_past_the_rate_wait_and_far_past_it_end_the_call(visit):
    eager = await visit().open("Your name")
    for _ in range(100):
        await eager.socket.send_json({"type": "ping"})
    for _ in range(1024 // 16):
        await eager.next("pong")
    await visit().come_in()
    for _ in range(500):
        await eager.socket.send_json({"type": "ping"})
    assert (await eager.bye())["words"] == FLOODED
    assert sum("pong" in message for message in eager.raw) < 100


@pytest.mark.parametrize("opcode", [1, 9], ids=["keys", "pings"])
async def test_a_flood_is_dropped(hall, visitor, raw, opcode):
    reader, writer = await signed_in_raw(hall, visitor, raw)
    writer.write(frame(b'{"type": "control", "name": ""}', opcode) * 20_000)
    await until_closed(reader)
    await until_on(hall, 0)


@pytest.mark.parametrize("settings", ["limits.unsent_bytes = 16384"])
async def test_a_page_that_never_reads_is_dropped(hall, visitor, raw):
    _, writer = await signed_in_raw(hall, visitor, raw)
    writer.write(frame(json.dumps({"type": "act", "action": "1", "turn": 0}).encode()) * 400)
    await until_on(hall, 0)


async def test_a_dead_peer_is_dropped_and_a_quiet_one_is_not(hall, visit, raw, monkeypatch):
    monkeypatch.setattr(websocket, "HEARTBEAT_SECONDS", 1.0)
    quiet = await visit().come_in("")
    answering = asyncio.create_task(quiet.see("Your bet"))
    await signed_in_raw(hall, visit(), raw)
    await until_on(hall, 0)
    await quiet.send("3")
    await answering


@pytest.mark.parametrize(
    "start",
    [
        b"",
        b"GET / HTTP/1.1\r\nHo",
        b"POST /sign-in HTTP/1.1\r\nHost: h\r\nContent-Length: 9\r\n\r\nu",
    ],
)
async def test_an_unfinished_request_is_cut_off(raw, monkeypatch, start):
    monkeypatch.setattr(site, "REQUEST_SECONDS", 0.1)
    reader, _ = await raw(start)
    assert await until_closed(reader) == b""


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"\x16\x03\x01 not HTTP\r\n\r\n", 400),
        (b"GET /play HTTP/1.0\r\n\r\n", 400),
        (b"GET /static/../site.py HTTP/1.0\r\n\r\n", 404),
        (b"GET /static/%2e%2e/site.py HTTP/1.0\r\n\r\n", 404),
        (b"GET /sign-out HTTP/1.0\r\n\r\n", 404),
        (b'GET /session HTTP/1.0\r\nCookie: dicehall=\xff"\\; =;;\r\n\r\n', 200),
        (b"POST /sign-in HTTP/1.0\r\nContent-Length: 9000\r\n\r\n" + bytes(9000), 413),
        (
            b"POST /sign-in HTTP/1.0\r\nContent-Length: 26\r\n\r\nusername=%ff\0&password=\xff%0",
            400,
        ),
    ],
    ids=range(8),
)
async def test_a_bad_request_gets_its_status_and_stays_out_of_the_log(raw, sent, status):
    reader, _ = await raw(sent)
    assert int((await reader.readline()).split()[1]) == status


@pytest.mark.parametrize("settings", [ONE_EACH])
async def test_a_strangers_word_for_their_address_counts_for_nothing(hall, visit):
    await visit(from_("192.0.2.1")).come_in()
    assert hall.query("SELECT way, address FROM calls") == [("web", "127.0.0.1")]
    assert "Too many" in (await (await visit(from_("192.0.2.2")).open()).bye())["words"]
    await (await hall.dial()).see("Too many connections")


@pytest.mark.parametrize("settings", [ONE_EACH + BEHIND_PROXY])
async def test_behind_a_proxy_the_limits_and_bans_go_by_the_real_address(hall, visit):
    tab = await visit(from_("198.51.100.9", "192.0.2.1", "127.0.9.5")).come_in()
    assert hall.query("SELECT address FROM calls") == [("192.0.2.1",)]
    assert "Too many" in (await (await visit(from_("192.0.2.1")).open()).bye())["words"]
    for number in range(2, 10):
        await visit(from_(f"192.0.2.{number}")).open("Your name")
    await visit(from_("192.0.2.1", "nonsense")).open("Your name")  # as the proxy itself
    hall.sysop.ok("ban-address", "192.0.2.1")
    assert "your address" in (await tab.bye())["words"]
    for path in ("/sign-in", "/sign-up", "/recover", "/guest"):
        assert "your address" in await visit(from_("192.0.2.1")).form(path, "Zed")
    assert await visit(from_("192.0.2.1"), source="127.0.0.2").form("/guest") is None


@pytest.mark.parametrize("settings", [ONE_EACH, "limits.connections = 7"])
async def test_connections_that_are_no_calls_are_limited_too(raw):
    for _ in range(7):
        reader, _ = await raw(b"HEAD / HTTP/1.1\r\nHost: hall\r\n\r\n")
        assert b"200" in await reader.readline()
    reader, _ = await raw(b"")
    assert (await until_closed(reader)).startswith(b"HTTP/1.1 503")


async def test_an_ended_call_and_its_connection_are_freed(visitor):
    def alive():
        gc.collect()
        return {id(each) for each in gc.get_objects() if type(each) in (BrowserConsole, Connection)}

    earlier = alive()
    await visitor.come_in("")
    await (await visitor.open("Pick a game")).sit_at("yahtsee")
    assert alive() - earlier
    await visitor.close()
    async with asyncio.timeout(PATIENCE):
        while alive() - earlier:
            await asyncio.sleep(0.2)
