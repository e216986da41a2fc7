"""The running hall: its stores, its background work, and the calls in progress."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from door.base.config import Config
from door.base.errors import DatabaseGone, StoreFailure
from door.core import calendar
from door.core.accounts import calls, presence
from door.core.hall.clock_tender import ClockTender
from door.core.hall.services import Services
from door.core.store import Store
from door.db import locks
from door.db.connect import Clock
from door.db.opening import Tell
from door.db.tx import Tx
from door.features.watching.store import audiences

if TYPE_CHECKING:
    from door.core.hall.chance import Chance

log = logging.getLogger(__name__)

RECORDS_GONE = (
    "Sorry, the hall's records have been moved or lost, so it cannot save any play. "
    "Please tell the sysop."
)

_HOUSEKEEPING_SECONDS = 30
_WATCH_SECONDS = 1


class Hall(Services):
    def __init__(self, store: Store, process: str, cleanup: ExitStack) -> None:
        super().__init__(store, process)
        self.clock_tender = ClockTender(store)
        self.making_puzzles = asyncio.Lock()
        self._calls: set[Callable[[str], None]] = set()  # each ends one call, with a reason
        self._cleanup = cleanup

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        config: Config,
        chance: "Chance | None" = None,
        clock: Clock = time.time,
        tell: Tell | None = None,
    ) -> AsyncIterator["Hall"]:
        with ExitStack() as cleanup:
            store = cleanup.enter_context(closing(Store(config, clock, tell=tell)))
            process = cleanup.enter_context(locks.running(config))
            hall = cls(store, process, cleanup)
            if chance:
                hall.chance = chance
            hall._start(hall.clock_tender.run(), hall._keep_house(), hall._watch_files())
            try:
                yield hall
            finally:
                await hall._finish()

    @cached_property
    def guest_store(self) -> Store:
        guests = Store(self.config, self.store.clock, memory=True)
        return self._cleanup.enter_context(closing(guests))

    def store_for_guests(self, way: str) -> Store:
        """A browser comes back by itself, so its guests have a file that outlasts a restart."""
        if way == "web" and self._guest_file:
            with suppress(DatabaseGone):
                self._guest_file.require_files()
                return self._guest_file
        return self.guest_store

    @cached_property
    def _guest_file(self) -> Store | None:
        apart = replace(self.config.hall, data=str(self.config.data / "guests"))
        try:
            guests = Store(replace(self.config, hall=apart), self.store.clock, disposable=True)
        except StoreFailure as failure:
            log.warning("Guests in browsers will not outlast a restart: %s", failure)
            return None
        return self._cleanup.enter_context(closing(guests))

    @property
    def calls_on(self) -> int:
        return len(self._calls)

    @contextmanager
    def taking_call(self, end: Callable[[str], None]) -> Iterator[None]:
        self._calls.add(end)
        try:
            yield
        finally:
            self._calls.discard(end)

    def dismiss(self, reason: str) -> None:
        for end in list(self._calls):
            end(reason)

    def require_records(self) -> None:
        self.store.require_files()

    def has_lost_records(self) -> bool:
        try:
            self.require_records()
        except DatabaseGone:
            return True
        return False

    async def keep_league(self) -> None:
        from door.features.league.sync import keep_in_step

        await keep_in_step(self.store, self.publisher.changed)

    async def _watch_files(self) -> None:
        """Even with nobody on: what only this process still holds is lost if it is killed."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            if self.has_lost_records():
                self.dismiss(RECORDS_GONE)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(_HOUSEKEEPING_SECONDS)
            try:
                on = self.notifications.players_on()
                await self.store.write(self._tidy, on, self.store.clock())
                self.publisher.changed()  # the day may have turned, or the sysop been at work
                self.grader.wake()
                self.cup_solver.wake()
            except DatabaseGone:
                pass  # the store has logged it, once
            except StoreFailure as failure:
                log.warning("%s", failure)

    def _tidy(self, tx: Tx, on: set[int], as_of: float) -> None:
        calendar.catch_up(tx)
        calls.end_strays(tx, self.process, on, as_of)
        audiences.forget_the_dead(tx)
        calls.keep_alive(tx, self.process)
        presence.forget_dead_guests(tx)
