"""What the main hall shows to everyone, read once for all the callers of a process."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct

from door.base.cache import Cached
from door.base.errors import StoreFailure
from door.core.accounts import presence
from door.core.accounts.presence import Crowd
from door.core.hall.hall import Hall, one_per_hall
from door.core.store import Store
from door.db.tx import Tx
from door.features.cup.store import last_result
from door.features.daily.store import daily
from door.features.news import store as news
from door.features.scores.store import rankings
from door.features.scores.store.rankings import Rankings
from door.features.wall import store as posts
from door.features.wall.store import Post
from door.features.watching.store import tables

_LINES = 8  # of each list, which is more than a screen shows
WALL_LINES = 10
_SMALL_HALL = 100  # callers on, or players: with no more than this, every reading is fresh
_KEPT_FOR_EACH = 0.001  # seconds that a reading is kept, for each one more
_SHORTEST_REST, _LONGEST_REST = 1.0, 10.0  # seconds between looks
_REST_FOR_WORK = 200  # times as long as the last look took
_TOLD_AT_ONCE, _PAUSE = 20, 0.1  # so that a crowd's screens are not all redrawn together


class Notices(Struct, frozen=True):
    crowd: Crowd
    last_callers: list[tuple[str, float]]
    news: list[tuple[float, str]]
    wall: list[Post]  # the newest first
    is_wall_open: bool
    live_tables: int
    day: str
    minute: int  # so that ages are told afresh


class Noticeboard:
    def __init__(self, store: Store) -> None:
        self.notices = Notices(
            Crowd(), [], [], [], is_wall_open=True, live_tables=0, day="", minute=0
        )
        self.rankings = Rankings({}, "", {})
        self._cached_notices = Cached(lambda: store.read(self._read_notices))
        self._cached_rankings = Cached(lambda: store.read(self._read_rankings))
        self._edition = 0  # counts the changes
        self._readers: dict[Callable[[], None], int] = {}  # with the edition that each has
        self._has_readers = asyncio.Event()
        self._work = 0.0

    async def refresh(self) -> None:
        """Read whatever is too old."""
        await self._cached_notices.get(_max_age(self.notices.crowd.size))
        await self._cached_rankings.get(_max_age(len(self.rankings.names)))

    def keep_marks(self, tx: Tx, player: int) -> None:
        """Note where the player stands, to tell them at their next call what has changed."""
        if self._cached_rankings.is_older_than(_max_age(len(self.rankings.names))):
            self._cached_rankings.put(self._read_rankings(tx))
        rankings.keep_marks(tx, self.rankings, player)
        last_result.keep_mark(tx, player)

    @contextmanager
    def read_by(self, redraw: Callable[[], None]) -> Iterator[None]:
        """Meanwhile `redraw` is called soon after any change."""
        self._readers[redraw] = self._edition
        self._has_readers.set()
        try:
            yield
        finally:
            del self._readers[redraw]
            if not self._readers:
                self._has_readers.clear()

    async def run(self) -> None:
        while await self._has_readers.wait():
            rest = max(_SHORTEST_REST, self._work * _REST_FOR_WORK)
            await asyncio.sleep(min(rest, _LONGEST_REST))
            if self._readers:
                with suppress(StoreFailure):
                    await self.refresh()
                await self._tell_readers()

    async def _tell_readers(self) -> None:
        behind = [redraw for redraw, edition in self._readers.items() if edition != self._edition]
        for count, redraw in enumerate(behind, 1):
            if redraw in self._readers:
                self._readers[redraw] = self._edition
                redraw()
            if count % _TOLD_AT_ONCE == 0:
                await asyncio.sleep(_PAUSE)

    def _read_notices(self, tx: Tx) -> Notices:
        began, before = time.monotonic(), self.notices
        self.notices = _notices(tx)
        self._edition += self.notices != before
        self._work = time.monotonic() - began
        return self.notices

    def _read_rankings(self, tx: Tx) -> Rankings:
        before, self.rankings = self.rankings, rankings.read(tx)
        self._edition += self.rankings != before
        return self.rankings


def _notices(tx: Tx) -> Notices:
    return Notices(
        crowd=presence.crowd(tx, _LINES),
        last_callers=presence.last_callers(tx, _LINES),
        news=news.latest(tx, _LINES),
        wall=posts.latest(tx, "wall", WALL_LINES),
        is_wall_open=posts.is_open(tx, "wall"),
        live_tables=tables.count_live(tx),
        day=daily.current(tx).day,
        minute=int(tx.now // 60),
    )


def _max_age(people: int) -> float:
    return (people - _SMALL_HALL) * _KEPT_FOR_EACH


@one_per_hall
def noticeboard_of(hall: Hall) -> Noticeboard:
    service = Noticeboard(hall.store)
    hall.start(service.run)
    return service
