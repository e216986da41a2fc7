"""Scripted callers, cheap enough to run by the thousand beside the server that they load.

A script yields (key, whether it makes a move), and is sent the hall's reply.
"""

import asyncio
import random
import time
from collections.abc import Callable, Generator
from itertools import cycle

from engine.scorecard import BOXES

Script = Generator[tuple[str, bool], bytes, bytes]

_STAGGER = 5  # keys
WARM_UP = _STAGGER + 3  # keys


def line(text: str) -> Script:
    for key in text:
        yield key, False
    return (yield "\r", True)


def bets(*lines: str) -> Callable[[], Script]:
    def script() -> Script:
        for text in cycle(lines):
            yield from line(text)

    return script


def showdown() -> Script:
    while True:
        yield from line("5")
        yield from line("24")
        yield "0", True


def until_asked(reply: bytes, *prompts: bytes) -> Script:
    """An animation can outlast the gap between keys. Ctrl-L skips it, and shows the prompt."""
    if not any(prompt in reply for prompt in (*prompts, b"review", b"You win")):
        reply = yield "\x0c", False
    return reply


def dice21() -> Script:
    while True:
        if b"stand?" in (yield from until_asked((yield from line("5")), b"stand?")):
            yield "s", True


def liar() -> Script:
    while True:
        reply = yield from until_asked((yield from line("5")), b"dice do", b"honest", b"liar")
        if b"dice do" in reply:
            reply = yield from until_asked((yield "y", True), b"honest", b"liar")
        if b"honest" in reply:
            reply = yield "h", True
        if b"review" not in reply:
            yield "l", True


def yahtsee() -> Script:
    while True:
        for turn, box in enumerate(BOXES):
            yield " ", turn == 0
            yield from line("135")
            yield from line("24")
            if b"Take it" in (yield box, True):
                yield "y", False  # the one move of the two keys is counted already
        yield "p", False


def typist() -> Script:
    for key in cycle("2\x7f"):
        yield key, False


Scripts = dict[str, Callable[[], Script]]  # by the game's key at the menu

MIX: Scripts = {
    "1": liar,
    "2": showdown,
    "3": showdown,
    "4": dice21,
    "5": bets("5 4", ""),
    "6": bets("5"),
    "7": bets("5"),
    "8": bets("5 3", ""),
    "9": bets("5 3"),
    "0": bets("5 u"),
    "y": yahtsee,
}
BET_AND_ROLL = {game: MIX[game] for game in "679"}
TYPISTS: Scripts = {"0": typist}


class Tally:
    def __init__(self) -> None:
        self.keys = self.moves = self.unanswered = self.dropped = 0
        self.waits: list[float] = []
        self.move_waits: list[float] = []


class Player(asyncio.Protocol):
    """Presses one key each period, and times the first byte of its reply."""

    def __init__(self, script: Script) -> None:
        self.script, self.tally = script, Tally()
        self.reply, self.arrived = b"", asyncio.Event()
        self._started = False
        self._asked: tuple[float, bool] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:
        self.transport = transport

    def connection_lost(self, error: Exception | None) -> None:
        self.tally.dropped += 1

    def data_received(self, data: bytes) -> None:
        self.reply += data
        self.arrived.set()
        if self._asked:
            (at, is_move), self._asked = self._asked, None
            self.tally.waits.append(wait := time.perf_counter() - at)
            if is_move:
                self.tally.move_waits.append(wait)

    async def until(self, text: bytes, keys: bytes = b"") -> None:
        self.reply = b""
        self.transport.write(keys)
        async with asyncio.timeout(60):
            while text not in self.reply:
                self.arrived.clear()
                await self.arrived.wait()

    async def sit_down(self, game: str, greeting: bytes = b"") -> None:
        await self.come_in(greeting)
        await self.open(game)

    async def come_in(self, greeting: bytes = b"") -> None:
        if greeting:
            await self.until(b"\x1b[6n", greeting)
            self.transport.write(b"\x1b[3;4R")  # as a CP437 terminal answers
        await self.until(b"F7")
        await self.until(b"Pick a game", b"\r")

    async def open(self, game: str) -> None:
        await self.until(b"fill" if game == "y" else b"Your bet", game.encode())

    def start(self, period: float, tally: Tally) -> None:
        self.tally, loop = tally, asyncio.get_running_loop()
        # Scripts that all began together would all make their moves together.
        spread = period if self._started else _STAGGER * period
        self._timer = loop.call_later(random.uniform(0, spread), self._press, period)

    def expect_no_reply(self) -> None:
        self._asked = None

    def stop(self) -> None:
        self._timer.cancel()
        self._asked = None

    def _press(self, period: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(period, self._press, period)
        key, is_move = self.script.send(self.reply if self._started else None)
        self.press(key, is_move=is_move)

    def press(self, key: str, *, is_move: bool) -> None:
        self.tally.unanswered += self._asked is not None
        self.tally.keys += 1
        self.tally.moves += is_move
        self._started, self.reply, self._asked = True, b"", (time.perf_counter(), is_move)
        self.transport.write(key.encode())


async def arrive(port: int, number: int, scripts: Scripts, *, hall: bool = True) -> Player:
    """A caller by rlogin, at one of the scripts' games; or at a bare echo, if not `hall`."""
    game = list(scripts)[number % len(scripts)]
    player = Player(scripts[game]())
    await asyncio.get_running_loop().create_connection(lambda: player, "127.0.0.1", port)
    if hall:
        await player.sit_down(game, b"\0x\0Caller %d\0ansi-bbs\0" % number)
    return player


async def crowd(
    port: int, count: int, scripts: Scripts = MIX, *, first: int = 0, hall: bool = True
) -> list[Player]:
    turnstile = asyncio.Semaphore(50)

    async def in_turn(number: int) -> Player:
        async with turnstile:
            return await arrive(port, number, scripts, hall=hall)

    return await asyncio.gather(*map(in_turn, range(first, first + count)))


async def play_for(players: list[Player], period: float, seconds: float) -> Tally:
    tally = Tally()
    for player in players:
        player.start(period, tally)
    await asyncio.sleep(seconds)
    for player in players:
        player.stop()
    await asyncio.sleep(0.3)
    return tally


def send_home(players: list[Player]) -> None:
    for player in players:
        player.tally = Tally()  # as they have not been dropped
        player.transport.abort()
