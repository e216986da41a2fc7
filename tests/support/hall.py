"""A real hall on a real port, in this process, so that a test can choose its dice and its date."""

import random
import time
from collections import deque
from contextlib import asynccontextmanager
from functools import partial

from door.config import load_config
from door.play.hall import Hall
from door.play.tables.chance import Chance
from door.screens.answer import answer
from door.server.server import Server
from door.store.accounts import ledger, players
from tests.support.caller import Caller


class LoadedDice(Chance):
    """The faces that a test has lined up, and after them seeded ones."""

    def __init__(self, seed=1):
        super().__init__(random.Random(seed))
        self.faces = deque()

    def line_up(self, faces):
        self.faces.extend(map(int, faces.replace(" ", "")))

    def dice(self, roll):
        return tuple(self.faces.popleft() if self.faces else face for face in super().dice(roll))


class Clock:
    def __init__(self, now=None):
        self.ahead = 0 if now is None else now - time.time()

    def __call__(self):
        return time.time() + self.ahead

    def advance(self, days):
        self.ahead += days * 86400


class Venue:
    def __init__(self, hall, server, clock):
        self.hall, self.store, self.dice, self.clock = hall, hall.store, hall.chance, clock
        self.telnet_port, self.rlogin_port = (port.number for port in server.ports)
        self.callers = []

    async def dial(self, **details):
        """A caller by telnet, who has yet to sign in."""
        self.callers.append(await Caller.dial(self.telnet_port, **details))
        return self.callers[-1]

    async def call(self, name="Pip", *, quick=True, **details):
        """A caller from a board, at the menu. `quick` turns the animation off."""
        self.callers.append(caller := await Caller.rlogin(self.rlogin_port, name, **details))
        await caller.come_in()
        if quick:
            await caller.no_delay()
        return caller

    async def player(self, name="Pip"):
        return await self.store.read(players.find, name)

    async def bankroll(self, name="Pip"):
        return await self.store.read(ledger.bankroll, await self.player(name))

    async def set_bankroll(self, name, amount):
        change = amount - await self.bankroll(name)
        await self.store.write(ledger.pay, await self.player(name), change, "sysop")


def config_in(folder, settings=""):
    (folder / "config.toml").write_text(settings, "utf-8")
    return load_config(folder / "config.toml", folder / "data")


@asynccontextmanager
async def open_venue(folder, settings="", *, seed=1, clock=None):
    config, clock = config_in(folder, settings), clock or Clock()
    async with Hall.open(config, LoadedDice(seed), clock) as hall:
        server = Server(config, partial(answer, hall))
        server.start("127.0.0.1", 0, 0)
        venue = Venue(hall, server, clock)
        try:
            yield venue
        finally:
            for caller in venue.callers:
                await caller.hang_up()
            await server.stop_accepting()
            await server.finish(2)
