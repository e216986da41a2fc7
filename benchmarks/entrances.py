"""Scripted callers who come in by SSH or as a browser does, each with an account and an address."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import cycle
from pathlib import Path

import aiohttp
import asyncssh
from argon2 import PasswordHasher

from benchmarks.players import MIX, Player
from door.base.config_file import load_config
from door.core.accounts import players
from door.db.connect import transaction
from door.db.opening import open_database
from tests.support.web.actions import first_message

_PASSWORD = "open sesame"

Connect = Callable[[Player, int, int], Awaitable[None]]  # given the port and the caller's number


def open_accounts(data: Path, count: int) -> None:
    """With a cheap hash, as it is play that is measured and not signing in."""
    hashed = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(_PASSWORD)
    config = load_config(data=data)
    with (
        closing(open_database(config, create=True)) as db,
        transaction(db, config, write=True) as tx,
    ):
        for number in range(count):
            players.sign_up(tx, _name(number), hashed)


async def account_holders(connect: Connect, port: int, count: int) -> list[Player]:
    turnstile = asyncio.Semaphore(20)

    async def arrive(number: int, game: str) -> Player:
        player = Player(MIX[game]())
        async with turnstile:
            await connect(player, port, number)
            await player.until(b"Pick a game")
            await player.open(game)
        return player

    return await asyncio.gather(*map(arrive, range(count), cycle(MIX)))


async def by_ssh(player: Player, port: int, number: int) -> None:
    class Session(asyncssh.SSHClientSession):
        def connection_made(self, channel):
            player.connection_made(channel)

        def data_received(self, data, datatype):
            if b"\x1b[6n" in data:
                player.transport.write(b"\x1b[3;2R")  # as a UTF-8 terminal answers
            player.data_received(data)

        def connection_lost(self, error):
            player.connection_lost(error)

    line = await asyncssh.connect(
        "127.0.0.1",
        port,
        local_addr=(_address(number), 0),
        username=_name(number),
        password=_PASSWORD,
        known_hosts=None,
        client_keys=None,
        config=None,
    )
    await line.create_session(Session, term_type="xterm", term_size=(80, 25), encoding=None)


async def by_browser(player: Player, port: int, number: int) -> None:
    url = f"http://127.0.0.1:{port}"
    http = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(local_addr=(_address(number), 0)),
        cookie_jar=aiohttp.CookieJar(unsafe=True),
        headers={"Origin": url},
    )
    form = {"username": _name(number), "password": _PASSWORD}
    async with http.post(f"{url}/sign-in", data=form) as response:
        response.raise_for_status()
    player.connection_made(_Tab(http, await http.ws_connect(f"{url}/play"), player))


class _Tab:
    """A page's socket, with the two methods of a transport that a Player uses."""

    def __init__(self, http, socket, player: Player) -> None:
        self._socket, self._player, self._unsent = socket, player, asyncio.Queue()
        self._latest, self._line = b"", ""  # the last page, and what is typed at it
        self._tasks = [
            asyncio.create_task(self._read(http, player)),
            asyncio.create_task(self._send()),
        ]

    def write(self, keys: bytes) -> None:
        """A line stays in the page until its Enter, so its other keys have no reply to time."""
        if not keys:
            return
        shown, line = json.loads(self._latest), self._line + keys.decode()
        if line == "\x0c" or not (prompt := shown["page"]["prompt"]):
            message, self._line = {"type": "control", "name": "redraw"}, ""
        else:
            message, self._line = first_message(line, prompt, shown["turn"])
            if prompt["entry"] and message["action"] == "send" and not line.endswith("\r"):
                message, self._line = {**message, "action": "draft", "args": []}, line
                self._player.expect_no_reply()
        self._unsent.put_nowait(message)

    def abort(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _read(self, http, player: Player) -> None:
        async with http:
            async for message in self._socket:
                data = message.data.encode()
                if data.startswith(b'{"type":"page"'):
                    self._latest = data
                player.data_received(data)
        player.connection_lost(None)

    async def _send(self) -> None:
        while True:
            await self._socket.send_json(await self._unsent.get())


def _name(number: int) -> str:
    """In letters, since digits would make some names look alike."""
    return "Caller " + "".join("bcdfghjkmn"[int(digit)] for digit in str(number))


def _address(number: int) -> str:
    return f"127.0.{1 + number // 250}.{1 + number % 250}"
