"""The database as a call sees it."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

import apsw

from door.base.config import Config
from door.base.errors import DatabaseGone, StoreFailure
from door.core import calendar
from door.core.clock_fault import clock_fault
from door.db import locks
from door.db.batches import BatchRunner
from door.db.connect import Clock, open_to_read
from door.db.existence import database_path
from door.db.failures import explained
from door.db.opening import Tell, open_database
from door.db.tx import Tx
from door.db.watch import Watch

log = logging.getLogger(__name__)

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

_QUARTER_HOUR = 900  # in every time zone, a day can only turn on one


class Store:
    def __init__(
        self, config: Config, clock: Clock = time.time, *, tell: Tell | None = None
    ) -> None:
        self.config = config
        self.clock = clock
        self._caught_up = -1
        self._clock_fault = ""
        self._is_rescued = False
        locks.require_same_files(config)
        db = open_database(config, create=True, clock=clock, tell=tell)
        # Reads have a connection of their own, and go on while a write waits for a lock.
        self._reading = open_to_read(config)
        with explained(path := database_path(config)):
            self._watch: Watch | None = Watch(self._reading, path)
        self._reader = self._runner(self._reading, writes=False)
        self._writer = self._runner(db, writes=True)

    def read(self, operation: Callable[[Tx, *Ts], T], *arguments: *Ts) -> Awaitable[T]:
        return self._reader.submit(operation, *arguments)

    async def write(self, operation: Callable[[Tx, *Ts], T], *arguments: *Ts) -> T:
        """Returns once the change is on the disk. If the day is due to turn, that comes first."""
        quarter = int(self.clock() // _QUARTER_HOUR)
        if quarter != self._caught_up:
            fault = await self._writer.submit(_catch_up)
            if fault and fault != self._clock_fault:  # which is news once a day
                log.warning("%s", fault)
            self._clock_fault = fault
            self._caught_up = quarter
        result: T = await self._writer.submit(operation, *arguments)
        return result

    async def catch_up(self) -> None:
        """For a screen that only looks: it opens even if the disk is full or the file locked."""
        with suppress(StoreFailure):
            if await self.read(calendar.is_behind):
                await self.write(calendar.catch_up)

    def write_and_forget(self, operation: Callable[..., Any], *arguments: Any) -> None:
        """For what is not worth keeping a caller waiting, nor telling them if it fails."""
        self._writer.submit(operation, *arguments).add_done_callback(
            lambda done: done.cancelled() or done.exception()
        )

    async def written(self) -> None:
        """Returns once all that was written and forgotten has been dealt with."""
        await self._writer.submit(lambda tx: None)

    def require_files(self) -> None:
        """Raise DatabaseGone if the files have been removed or replaced. Logs it the first time."""
        if self._watch is None:
            return
        try:
            self._watch.check()
        except DatabaseGone as gone:
            if not self._is_rescued:
                from door.db.backups.rescue import rescue

                self._is_rescued = True
                log.error("%s", gone)
                rescue(self.config, self._reading, self._watch)
            raise
        self._is_rescued = False

    def close(self) -> None:
        self._writer.close()
        self._reader.close()
        self._watch = None

    def _runner(self, db: apsw.Connection, *, writes: bool) -> BatchRunner:
        return BatchRunner(
            db, lambda: Tx(db, self.config, self.clock()), self.require_files, writes=writes
        )


def _catch_up(tx: Tx) -> str:
    calendar.catch_up(tx)
    return clock_fault(tx)
