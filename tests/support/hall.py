"""A real hall in this process, so that a test can choose its dice and its date."""

import math
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing
from functools import partial

from msgspec.structs import replace

from door.base.config import Board
from door.base.config_file import load_config
from door.core import calendar, days_called, ledger
from door.core.accounts import naming
from door.core.hall.hall import Hall
from door.core.store import Store
from door.db import locks
from door.db.connect import open_to_read, transaction
from door.db.existence import database_path
from door.db.tx import Tx
from door.features.news import store as news
from door.features.ratings.service import grade_batch
from door.screens.answer import answer
from door.server.server import Server
from door.server.ssh.entrance import SshEntrance
from door.server.web.site import Site
from tests.support.caller import Caller
from tests.support.clock import DAY, Clock
from tests.support.hall_parts import database
from tests.support.hall_parts.dice import LoadedDice
from tests.support.hall_parts.sysop import Sysop
from tests.support.hall_parts.tables import Tables

LOOPBACK = Board("LOCAL", ("127.0.0.0/8",), callers=6000)  # unless a test lists its own boards


def config_in(folder, settings=""):
    """Writes a config file that keeps the data beside it, and loads it."""
    if "[hall]" in settings:
        settings = settings.replace("[hall]", '[hall]\ndata = "data"')
    else:
        settings = f'hall.data = "data"\n{settings}'
    if "[backups]" not in settings:  # each would cost a process
        settings = f"backups.days = 0\n{settings}"
    (folder / "config.toml").write_text(settings, "utf-8")
    return load_config(folder / "config.toml")


def _note_calls(tx, days):
    for day in range(math.ceil(days) + 1):
        days_called.note_call(Tx(tx.db, tx.config, tx.now + min(day, days) * DAY))


class InProcessHall:
    """Only a store at first. Its ports and background work start with `serve` or the first call.

    `tables` plays there with no screens, and `sysop` runs the sysop's commands on it.
    """

    def __init__(self, folder, *, clock=None, seed=1):
        self.folder, self.config_file = folder, folder / "config.toml"
        self.clock, self.dice = clock or Clock(), LoadedDice(seed)
        self.tables, self.sysop = Tables(self), Sysop(self.config_file, self.clock)
        self.running = None  # the product's Hall, while serving
        self.callers = []
        self.url = ""  # of the page, once `serve_web` has opened its port
        self._stores, self._serving = ExitStack(), AsyncExitStack()
        self._open_store(load_config(self.config_file))
        self.process = self._stores.enter_context(locks.running(self.config))

    @property
    def config(self):
        return self.store.config

    @property
    def database(self):
        return database_path(self.config)

    def reopen(self, settings="", zone="UTC"):
        """Another store on the same data, as a process started with these settings would have."""
        self._open_store(config_in(self.folder, f'[hall]\ntimezone = "{zone}"\n{settings}'))
        return self.store

    def close_store(self):
        self._stores.close()

    async def serve(self):
        if self.running:
            return
        self.close_store()
        opening = Hall.open(self.config, self.dice, self.clock)
        self.running = await self._serving.enter_async_context(opening)
        self.store, self.process = self.running.store, self.running.process
        server = self._server = Server(self._with_a_board, partial(answer, self.running))
        server.start("127.0.0.1", 0, 0)
        self._serving.push_async_callback(self._stop_serving, server)
        self.telnet_port, self.rlogin_port = (port.number for port in server.ports)

    async def serve_ssh(self):
        """Opens the SSH port too, and returns its number and the host keys' fingerprints."""
        await self.serve()
        entrance = SshEntrance(self.running, self._server)
        entrance.open("127.0.0.1", 0)
        return self._server.ports[-1].number, list(entrance.fingerprints.values())

    async def serve_web(self):
        """Opens the web port too, and returns the page's address."""
        await self.serve()
        if not self.url:
            await Site(self.running, self._server).open("127.0.0.1", 0)
            self.url = f"http://127.0.0.1:{self._server.ports[-1].number}"
        return self.url

    async def close(self):
        await self._serving.aclose()
        self.close_store()

    async def dial(self, **details):
        """A caller by telnet, who has yet to sign in."""
        await self.serve()
        self.callers.append(caller := await Caller.dial(self.telnet_port, **details))
        return caller

    async def rlogin(self, name="Pip", third="ansi-bbs/38400", **details):
        """A caller from a board, who has yet to press a key."""
        await self.serve()
        self.callers.append(caller := await Caller.rlogin(self.rlogin_port, name, third, **details))
        return caller

    async def call(self, name="Pip", *, quick=True, **details):
        """A caller from a board, at the menu. `quick` turns the animation off."""
        caller = await self.rlogin(name, **details)
        await caller.come_in()
        if quick:
            await caller.no_delay()
        return caller

    async def player(self, name="Pip"):
        return await self.store.read(naming.find, name)

    async def bankroll(self, name="Pip"):
        return await self.store.read(ledger.bankroll, await self.player(name))

    async def set_bankroll(self, name, amount):
        change = amount - await self.bankroll(name)
        await self.store.write(ledger.pay, await self.player(name), change, "sysop", None, "a test")

    async def grade(self):
        """Does now what a running hall does a moment after play."""
        after = 0
        while after := await grade_batch(self.store, after):
            pass

    async def expect_calls(self, days):
        """Today and on so many more days, which then count towards a forfeit."""
        await self.store.write(_note_calls, days)

    async def pass_days(self, days, *, called=True):
        """On each of which somebody calls, unless `called` is false."""
        if called:
            await self.expect_calls(days)
        self.clock.advance(days)
        await self.store.write(calendar.catch_up)

    def query(self, sql, *values):
        return database.query(self.database, sql, *values)

    def news(self):
        """As callers read it, the oldest first."""
        with closing(open_to_read(self.config)) as db, transaction(db, self.config) as tx:
            return [text for _, text in reversed(news.latest(tx, 100))]

    def contents(self):
        return database.contents(self.database)

    def _with_a_board(self):
        config = self.running.config
        return replace(config, boards=config.boards or (LOOPBACK,))

    def _open_store(self, config):
        self.store = self._stores.enter_context(closing(Store(config, self.clock)))

    async def _stop_serving(self, server):
        for caller in self.callers:
            await caller.hang_up()
        await server.stop_accepting()
        await server.finish(2)


@asynccontextmanager
async def open_hall(folder, settings="", *, seed=1, clock=None):
    config_in(folder, settings)
    hall = InProcessHall(folder, clock=clock, seed=seed)
    try:
        yield hall
    finally:
        await hall.close()
