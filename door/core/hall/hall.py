"""The running hall: its store, its background work, and the calls in progress."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, TypeVar

from door.base.config import Config
from door.base.errors import DatabaseGone, StoreFailure
from door.base.hooks import Hook
from door.core import arrivals, calendar, events
from door.core.hall.busy import BusyMeter
from door.core.hall.chores import Chores
from door.core.hall.clock_tender import ClockTender
from door.core.hall.common_reads import CommonReads
from door.core.hall.daily_backup import DailyBackup
from door.core.hall.guest_limits import GuestRounds
from door.core.hall.notifications import Notifications
from door.core.hall.orders import Orders
from door.core.hall.passwords import Passwords
from door.core.hall.whereabouts import Whereabouts
from door.core.store import Store
from door.db import locks
from door.db.connect import Clock
from door.db.opening import Tell
from door.db.tx import Tx

if TYPE_CHECKING:
    from door.core.chance import Chance

log = logging.getLogger(__name__)
T = TypeVar("T")

RECORDS_GONE = (
    "Sorry, the hall's records have been moved or lost, so it cannot save any play. "
    "Please tell the sysop."
)

_HOUSEKEEPING_SECONDS = 30
_WATCH_SECONDS = 1


class Hall:
    def __init__(self, store: Store, process: str) -> None:
        self.store = store
        self.process = process
        self.passwords = Passwords(lambda: store.config)
        self.guest_rounds = GuestRounds(lambda: store.config)
        self.chores = chores = Chores()
        self.notifications = Notifications(store, chores)
        self.common = CommonReads(store, self.notifications.lobby)
        self.orders = Orders(store, chores)
        self.whereabouts = Whereabouts(store, chores)
        self.meter = BusyMeter()
        self.daily_backup = DailyBackup(store, chores)
        self.clock_tender = ClockTender(store, chores)
        self.services: dict[object, Any] = {}  # see `one_per_hall`
        self._calls: set[Callable[[str], None]] = set()  # each ends one call, with a reason
        chores.every(_WATCH_SECONDS, self._watch_files)
        chores.every(_HOUSEKEEPING_SECONDS, self._keep_house)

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
            hall = cls(store, process)
            if chance:
                hall.chance = chance
            try:
                hall_opened(hall)
                yield hall
            finally:
                await hall.chores.close()
                for last_work in hall_closing(hall):
                    await last_work

    @property
    def config(self) -> Config:
        """A server can reload it, so keep it for no longer than a screen."""
        return self.store.config

    def results_changed(self) -> None:
        results_changed(self)

    @cached_property
    def chance(self) -> "Chance":
        from door.core.chance import Chance

        return Chance()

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

    async def _watch_files(self) -> None:
        """Even with nobody on: what only this process still holds is lost if it is killed."""
        if self.has_lost_records():
            self.dismiss(RECORDS_GONE)

    async def _keep_house(self) -> None:
        try:
            await self.store.write(self._tidy, self.notifications.players_on(), self.store.clock())
            self.results_changed()  # the day may have turned, or the sysop been at work
            hall_tended(self)
        except DatabaseGone:
            pass  # the store has logged it, once
        except StoreFailure as failure:
            log.warning("%s", failure)

    def _tidy(self, tx: Tx, on: set[int], as_of: float) -> None:
        calendar.catch_up(tx)
        arrivals.end_strays(tx, self.process, on, as_of)
        events.housekeeping(tx)
        arrivals.keep_alive(tx, self.process)


# What a running process tells the features. These come outside any transaction.
hall_opened = Hook[[Hall], None]("events")
results_changed = Hook[[Hall], None]("events")  # anything that a list may show
round_finished = Hook[[Hall], None]("events")  # by a caller here
player_left = Hook[[Hall, int], None]("events")
hall_tended = Hook[[Hall], None]("events")  # twice a minute
hall_closing = Hook[[Hall], Awaitable[None]]("events")  # for what should not wait for the next


def one_per_hall(make: Callable[[Hall], T]) -> Callable[[Hall], T]:
    """For a feature's service, which the calls of a process share. It is made when first wanted."""

    @wraps(make)
    def service(hall: Hall) -> T:
        if make not in hall.services:
            hall.services[make] = make(hall)
        found: T = hall.services[make]
        return found

    return service
