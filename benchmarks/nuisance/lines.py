"""A caller by each way in, who presses keys and sees what comes of them.

Ctrl-E follows every press. At any prompt the hall answers it with one line and the whole page, so
a caller knows when its keys have been dealt with, and where they have led.
"""

import asyncio
import re
import time
from contextlib import AsyncExitStack, suppress
from itertools import count

import aiohttp
import msgspec

from benchmarks.rig import Served
from door.server.ssh import asyncssh

PASSWORD = "open sesame"
NAMES = re.compile(r"Probe\d+")
WHICH_TERMINAL, CP437 = b"\x1b[6n", b"\x1b[3;4R"  # the hall's question, and an answer

_ARE_YOU_THERE, _HERE = "\x05", "Yes, the hall is here."
_MOMENT, _PATIENCE = 0.02, 10  # seconds
_CLEAR, _LONGEST_PAGE = b"\x1b[2J", 16384
_ESCAPES = re.compile(rb"\x1b\[[0-9;?=]*[A-Za-z]")
_numbers = count(1)


class Gone(Exception):
    """The hall has hung up, or no longer answers."""


def letters(text: str) -> str:
    """What is left of words however they are drawn."""
    return re.sub("[^a-z0-9]", "", text.lower())


def new_address() -> str:
    """On loopback. A caller from it takes over nothing that an earlier one owed."""
    number = next(_numbers)
    return f"127.1.{number // 250 % 250}.{number % 250 + 1}"


class Line:
    def __init__(self, hall: Served, address: str) -> None:
        self.hall, self.name, self.address = hall, f"Probe{next(_numbers)}", address
        self.seen = ""  # the letters of the page
        self._output, self._answered = b"", asyncio.Event()
        self._held = AsyncExitStack()

    async def come_in(self) -> None:
        """As a new player, as far as the menu."""
        await self._connect()
        await self._say_which_terminal()
        self._reader_task = asyncio.create_task(self._read())
        self._held.callback(self._reader_task.cancel)
        keys = ""
        for _ in range(6):
            await self.press(keys)
            if "pickagame" in self.seen:
                await self.press("\x1b[A" * 8)  # no animation
                return
            keys = f"{self.name}\r{PASSWORD}\r" if "yourname" in self.seen else "\r"
        raise Gone(f"The menu never came: {self.seen}")

    async def press(self, keys: str) -> None:
        """Some answers swallow all that came with them, so Ctrl-E may have to be sent again."""
        self._answered.clear()
        self._output, until = b"", time.monotonic() + _PATIENCE
        await self.send(keys + _ARE_YOU_THERE)
        while not await self._is_answered():
            if time.monotonic() > until:
                raise Gone
            if self._output:  # the hall has drawn a page, and so has no key left to deal with
                self._output = b""
                await self.send(_ARE_YOU_THERE)
        if self._reader_task.done():
            raise Gone

    async def _is_answered(self) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(_MOMENT):
                await self._answered.wait()
        return self._answered.is_set() or self._reader_task.done()

    async def send(self, keys: str) -> None:
        try:
            await self._send(keys)
        except (OSError, asyncssh.Error) as error:
            raise Gone from error

    async def hang_up(self) -> None:
        await self._held.aclose()

    async def _send(self, keys: str) -> None:
        raise NotImplementedError

    async def _receive(self) -> bytes:
        """Empty once the hall has hung up."""
        raise NotImplementedError

    async def _connect(self) -> None:
        raise NotImplementedError

    async def _say_which_terminal(self) -> None:
        greeting = b""
        while WHICH_TERMINAL not in greeting:
            if not (more := await self._receive()):
                raise Gone(greeting)
            greeting += more
        await self.send(CP437.decode())

    async def _read(self) -> None:
        with suppress(OSError, asyncssh.Error):
            while data := await self._receive():
                self._hear(data)
        self._answered.set()

    def _hear(self, data: bytes) -> None:
        self._output = (self._output + data).rpartition(_CLEAR)[2][-_LONGEST_PAGE:]
        seen = letters(_ESCAPES.sub(b"", self._output).decode("latin-1"))
        if letters(_HERE) in seen:
            self.seen, self._output = seen, b""
            self._answered.set()

    async def _sign_up(self) -> aiohttp.ClientSession:
        browser = await self._held.enter_async_context(
            aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(local_addr=(self.address, 0)),
                cookie_jar=aiohttp.CookieJar(unsafe=True),
            )
        )
        form = {"username": self.name, "password": PASSWORD}
        async with browser.post(f"{self.hall.url}/sign-up", data=form, raise_for_status=True):
            return browser

    async def _open_socket(self, path: str) -> aiohttp.ClientWebSocketResponse:
        browser = await self._sign_up()
        hasty = aiohttp.ClientWSTimeout(ws_close=0.1)
        opening = browser.ws_connect(self.hall.url + path, timeout=hasty)
        return await self._held.enter_async_context(opening)


class Telnet(Line):
    async def _send(self, keys: str) -> None:
        self._writer.write(keys.encode())

    async def _receive(self) -> bytes:
        return await self._reader.read(1 << 16)

    async def _connect(self) -> None:
        await self._sign_up()
        await self._dial(self.hall.telnet, self.address, b"")

    async def _dial(self, port: int, source: str, greeting: bytes) -> None:
        self._reader, self._writer = await asyncio.open_connection(
            "127.0.0.1", port, local_addr=(source, 0)
        )
        self._held.callback(self._writer.transport.abort)
        self._writer.write(greeting)


class Rlogin(Telnet):
    async def _connect(self) -> None:
        greeting = f"\0x\0{self.name}\0ansi-bbs\0".encode()
        await self._dial(self.hall.rlogin, "127.0.0.1", greeting)


class Ssh(Telnet):
    async def _connect(self) -> None:
        await self._sign_up()
        connection = await ssh_connection(self.hall, self.address, self.name)
        self._held.callback(connection.abort)
        self._writer, self._reader, _ = await connection.open_session(
            term_type="syncterm", term_size=(80, 24), encoding=None
        )


class WebTelnet(Line):
    async def _send(self, keys: str) -> None:
        await self._socket.send_bytes(keys.encode())

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        return message.data if message.type is aiohttp.WSMsgType.BINARY else b""

    async def _connect(self) -> None:
        self._socket = await self._open_socket("/telnet")


class Browser(Line):
    """The only one that is told what a page means, and so the one that explores."""

    page: dict
    _is_told = False

    async def _send(self, keys: str) -> None:
        for piece in filter(None, keys.partition(_ARE_YOU_THERE)):  # so that it is not swallowed
            await self._socket.send_json({"type": "keys", "keys": piece})

    async def _say_which_terminal(self) -> None:
        """A browser is not asked."""

    async def _receive(self) -> bytes:
        message = await self._socket.receive()
        return message.data.encode() if message.type is aiohttp.WSMsgType.TEXT else b""

    async def _connect(self) -> None:
        self._socket = await self._open_socket("/play")

    def _hear(self, data: bytes) -> None:
        message = msgspec.json.decode(data)
        if message["type"] == "tell":
            self._is_told |= message["line"] == _HERE
        elif message["type"] == "page" and self._is_told:
            self.page, self._is_told = message["page"], False
            self.seen = letters(self.page["title"] + (self.page["prompt"] or {}).get("label", ""))
            self._answered.set()


async def ssh_connection(hall: Served, source: str, name: str) -> asyncssh.SSHClientConnection:
    """It reads none of this machine's keys or settings."""
    return await asyncssh.connect(
        *("127.0.0.1", hall.ssh),
        local_addr=(source, 0),
        username=name,
        password=PASSWORD,
        preferred_auth="password",
        **dict.fromkeys(("client_keys", "known_hosts", "config", "agent_path", "gss_host")),
    )


WAYS: dict[str, type[Line]] = {
    "telnet": Telnet,
    "rlogin": Rlogin,
    "ssh": Ssh,
    "browser": Browser,
    "/telnet": WebTelnet,
}
