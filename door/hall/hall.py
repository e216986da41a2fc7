"""The running hall: its stores, its background work, and the calls in progress."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing
from functools import cached_property

from door.config import Config
from door.hall.doorman import Doorman
from door.hall.load import Load
from door.hall.publisher import Publisher
from door.hall.switchboard import Switchboard
from door.store import calendar, calls, locks
from door.store.connect import Clock
from door.store.errors import StoreFailure
from door.store.store import Store
from door.store.tx import Tx
from door.tables.chance import Chance

log = logging.getLogger(__name__)

_ROUNDS_SECONDS = 30


class Hall:
    def __init__(self, store: Store, process: str, chance: Chance, cleanup: ExitStack) -> None:
        self.config = store.config
        self.store = store
        self.process = process
        self.chance = chance
        self.doorman = Doorman(self.config.limits)
        self.switchboard = Switchboard(store)
        self.load = Load()
        self.publisher = Publisher(store, self.load)
        self.calls: set[Callable[[str], None]] = set()  # each ends one call, with a reason
        self._cleanup = cleanup

    @classmethod
    @asynccontextmanager
    async def open(
        cls, config: Config, chance: Chance | None = None, clock: Clock = time.time
    ) -> AsyncIterator["Hall"]:
        with ExitStack() as cleanup:
            store = cleanup.enter_context(closing(Store(config, clock)))
            process = cleanup.enter_context(locks.running(config))
            hall = cls(store, process, chance or Chance(), cleanup)
            chores = (hall.switchboard.run(), hall.publisher.run(), hall._make_rounds())
            tasks = [asyncio.create_task(chore) for chore in chores]
            try:
                yield hall
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
                await hall.publisher.flush()

    @cached_property
    def guest_store(self) -> Store:
        guests = Store(self.config, self.store.clock, memory=True)
        return self._cleanup.enter_context(closing(guests))

    def dismiss(self, reason: str) -> None:
        for end in list(self.calls):
            end(reason)

    async def keep_league(self) -> None:
        from door.league.sync import keep_in_step

        await keep_in_step(self.store, self.publisher.changed)

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUNDS_SECONDS)
            try:
                on = self.switchboard.players_on()
                await self.store.write(self._tidy, on, self.store.clock())
                self.publisher.changed()  # the day may have turned, or the sysop been at work
            except StoreFailure as failure:
                log.warning("%s", failure)

    def _tidy(self, tx: Tx, on: set[int], as_of: float) -> None:
        calendar.catch_up(tx)
        calls.end_strays(tx, self.process, on, as_of)
        calls.keep_alive(tx, self.process)
