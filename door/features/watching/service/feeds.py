"""Following live tables. However many watch one, a process reads and replays each move once."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from door.base.errors import Refused
from door.core import signals
from door.core.hall.chores import step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.play.replaying import STEPS_AT_ONCE
from door.core.store import Store
from door.db.tx import Tx
from door.features.watching import store as watching
from door.features.watching.service.reels import GONE, why_not_shown
from door.features.watching.store import Facts
from engine.record import MalformedRecord, parse_record
from engine.reel import Reel
from engine.round import IllegalRecord

_POLL_SECONDS = 0.15
_UNSIGNALLED_SECONDS = 5  # between looks for changes that send no signal, such as a purge


class Feed:
    """One round, as every watcher sees it."""

    facts: Facts
    reel: Reel

    def __init__(self, store: Store, round_id: int) -> None:
        self.listeners: list[Callable[[], None]] = []
        self.closed = ""  # why there is no more to see
        self.last_signal: int | None = None  # none until it is first read
        self.read_at = 0.0
        self._store = store
        self._round = round_id
        self._record = ""
        self._reading = asyncio.Lock()

    async def open(self) -> None:
        async with self._reading:
            if self.last_signal is None:
                await self._read()
        if self.closed:
            raise Refused(self.closed)

    async def refresh(self) -> None:
        """Chat, and whatever else changes nothing here, wakes nobody."""
        before = self.facts, self._record
        async with self._reading:
            await self._read()
        if self.closed or (self.facts, self._record) != before:
            for listener in self.listeners:
                listener()

    async def _read(self) -> None:
        facts, record, last_signal = await self._store.read(_look, self._round)
        self.closed = why_not_shown(facts.state) if facts else GONE
        if facts and not self.closed:
            try:
                await self._wind(record)
                self.facts = facts
            except (MalformedRecord, IllegalRecord):
                self.closed = GONE
        self.last_signal, self.read_at = last_signal, time.monotonic()

    async def _wind(self, stored: str) -> None:
        if stored != self._record:
            record = parse_record(stored)
            reel = self.reel if self._record and self.reel.leads_to(record) else Reel(record)
            await step_by_step(reel.wind(record), STEPS_AT_ONCE)
            self.reel, self._record = reel, stored


class Feeds:
    def __init__(self, hall: Hall) -> None:
        self._store = hall.store
        self._feeds: dict[int, Feed] = {}
        hall.chores.every(_POLL_SECONDS, self._poll)

    @asynccontextmanager
    async def follow(self, round_id: int, on_news: Callable[[], None]) -> AsyncIterator[Feed]:
        """Raises Refused unless it is a round between callers, in play or finished."""
        feed = self._feeds.setdefault(round_id, Feed(self._store, round_id))
        feed.listeners.append(on_news)
        try:
            await feed.open()
            yield feed
        finally:
            feed.listeners.remove(on_news)
            if not feed.listeners:
                del self._feeds[round_id]

    async def _poll(self) -> None:
        """Whatever happens at a table is signalled to its players, so listen to theirs."""
        heard = {
            feed: feed.last_signal
            for feed in self._feeds.values()
            if feed.last_signal is not None and not feed.closed
        }
        if not heard:
            return
        found = await self._store.read(signals.since, min(heard.values()))
        latest = {signal.player: signal.id for signal in found if signal.player}
        for feed, last in heard.items():
            is_due = time.monotonic() - feed.read_at > _UNSIGNALLED_SECONDS
            if is_due or any(latest.get(player or 0, 0) > last for player in feed.facts.players):
                await feed.refresh()
            elif found:
                feed.last_signal = max(last, found[-1].id)


feeds_of = one_per_hall(Feeds)


def _look(tx: Tx, round_id: int) -> tuple[Facts | None, str, int]:
    last_signal, row = signals.latest(tx), watching.begun(tx, round_id)
    return (watching.facts(tx, row), row.record, last_signal) if row else (None, "", last_signal)
