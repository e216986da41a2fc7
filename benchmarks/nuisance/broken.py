"""Clients that are broken, or that never get as far as a screen. Each goes on without end."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import aiohttp
from telnetlib3.telopt import DO, DONT, ECHO, IAC, NAWS, SB, SE, WILL

from benchmarks.nuisance.lines import (
    CP437,
    PASSWORD,
    WHICH_TERMINAL,
    Rlogin,
    new_address,
    ssh_connection,
)
from benchmarks.rig import Served
from door.server.ssh import asyncssh
from engine.scorecard import BOXES

_MCCP3 = bytes([87])
_AS_GUEST = CP437 + b"\rguest\r"
_REDRAW = b"\x0c"
_FORM = {"username": "Nuisance", "password": PASSWORD}


def _window(columns: int) -> bytes:
    return IAC + SB + NAWS + bytes([0, columns, 0, 24]) + IAC + SE


async def _by_telnet(
    first: bytes, again: bytes, hall: Served, *, pause: float = 0.001, reads: bool = True
) -> None:
    """It calls back whenever the hall hangs up."""
    source = new_address(), 0
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", hall.telnet, local_addr=source)
        reading = asyncio.create_task(_read_all(reader) if reads else asyncio.Event().wait())
        try:
            with suppress(OSError):
                await asyncio.sleep(0.05)  # until the hall has asked which terminal this is
                writer.write(first)
                while not (reading.done() or writer.is_closing()):
                    writer.write(again)
                    await writer.drain()
                    await asyncio.sleep(pause)
        finally:
            reading.cancel()
            writer.transport.abort()


async def _read_all(reader: asyncio.StreamReader) -> None:
    with suppress(OSError):
        while await reader.read(1 << 16):
            pass


async def _play_whole_cards(hall: Served) -> None:
    line = Rlogin(hall, "127.0.0.1")
    try:
        await line.come_in()
        await line.press("y")
        while True:
            for box in BOXES:
                await line.press(f" 135\r24\r{box}")
                if "takeit" in line.seen:
                    await line.press("y")
            await line.press("p")
    finally:
        await line.hang_up()


async def _redial_telnet(hall: Served) -> None:
    source = new_address(), 0
    while True:
        reader, writer = await asyncio.open_connection("127.0.0.1", hall.telnet, local_addr=source)
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                await reader.readuntil(WHICH_TERMINAL)
                writer.write(_AS_GUEST)
                await reader.readuntil(b"Pick a game")
        finally:
            writer.transport.abort()


async def _redial_ssh(hall: Served) -> None:
    source = new_address()
    while True:
        with suppress(OSError, asyncssh.Error):
            (await ssh_connection(hall, source, "nobody")).abort()


async def _ask_for(method: str, paths: str, hall: Served, *, keeps_alive: bool = True) -> None:
    connector = aiohttp.TCPConnector(local_addr=(new_address(), 0), force_close=not keeps_alive)
    form = _FORM if method == "POST" else None
    async with aiohttp.ClientSession(hall.url, connector=connector) as browser:
        await browser.post("/sign-up", data=_FORM)
        while True:
            for path in paths.split():
                with suppress(aiohttp.ClientConnectionError):
                    async with browser.request(method, path, data=form) as response:
                        assert response.status != 404, path
                        await response.read()


HABITS: dict[str, Callable[[Served], Awaitable[None]]] = {
    "floods keys": partial(_by_telnet, _AS_GUEST, b"y 135\r24\rc" * 400),
    "plays Yahtsee at the input limit": partial(
        _by_telnet, _AS_GUEST + b"y", b" 0cyqy" * 17, pause=0.1
    ),
    "plays Yahtsee out, to be graded": _play_whole_cards,
    "redraws before signing in": partial(_by_telnet, CP437, _REDRAW),
    "repeats negotiation": partial(_by_telnet, b"", (IAC + DONT + ECHO + IAC + DO + ECHO) * 700),
    "keeps resizing": partial(_by_telnet, _AS_GUEST, (_window(80) + _window(40)) * 5, pause=0.1),
    "sends compressed data": partial(
        _by_telnet,
        IAC + WILL + _MCCP3 + IAC + DO + _MCCP3 + IAC + SB + _MCCP3 + IAC + SE,
        zlib.compress(bytes(4_000_000)),
    ),
    "never reads": partial(_by_telnet, _AS_GUEST, _REDRAW, pause=0.002, reads=False),
    "redials by telnet": _redial_telnet,
    "redials by SSH": _redial_ssh,
    "fetches pages": partial(_ask_for, "GET", "/ /scores /session /healthz /static/main.js"),
    "fetches pages, a connection each": partial(_ask_for, "GET", "/ /scores", keeps_alive=False),
    "posts the guest's form": partial(_ask_for, "POST", "/guest"),
    "posts the form that signs in": partial(_ask_for, "POST", "/sign-in"),
}
