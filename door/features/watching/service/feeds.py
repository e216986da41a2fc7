"""Following live tables. However many watch one, a process reads and replays each move once."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from door.base.errors import Refused
from door.core import signals
from door.core.hall.chores import Chores, Readers, step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.play.replaying import STEPS_AT_ONCE
from door.core.rounds import parties
from door.core.rounds.parties import REMOVED
from door.core.store import Store
from door.db.tx import Tx
from door.features.watching.service.reels import GONE, why_not_shown
from door.features.watching.store import rounds as watching
from door.features.watching.store.rounds import Facts, PartyFacts
from engine.record import MalformedRecord, parse_record
from engine.reel import Reel
from engine.round import IllegalRecord

_POLL_SECONDS = 0.15
_UNSIGNALLED_SECONDS = 5  # between looks for changes that send no signal, such as a purge


class Feed:
    """One round, as every watcher sees it."""

    facts: Facts
    party: PartyFacts
    reel: Reel

    def __init__(self, store: Store, chores: Chores, round_id: int) -> None:
        self.watchers = Readers()
        self.closed = ""  # why there is no more to see
        self.last_signal: int | None = None  # none until it is first read
        self.read_at = 0.0
        self._store, self._chores = store, chores
        self._round = round_id
        self._record = ""
        self._reading = asyncio.Lock()
        self._is_telling = False

    async def open(self) -> None:
        async with self._reading:
            if self.last_signal is None:
                await self._read()
        if self.closed:
            raise Refused(self.closed)

    async def refresh(self) -> None:
        """What changes nothing here wakes nobody."""
        before = self.facts, self.party, self._record
        async with self._reading:
            await self._read()
        if self.closed or (self.facts, self.party, self._record) != before:
            self.watchers.edition += 1
            if not self._is_telling:
                self._is_telling = True
                self._chores.start(self._tell())

    async def _tell(self) -> None:
        """A few at a time, so that a crowd keeps neither the players nor another table waiting."""
        told = None
        while told != self.watchers.edition:
            told = self.watchers.edition
            await self.watchers.tell()
        self._is_telling = False

    async def _read(self) -> None:
        found, last_signal = await self._store.read(_look, self._round)
        self.closed = why_not_shown(found[0].state) if found else GONE
        if found and not self.closed:
            facts, party, record = found
            try:
                await self._wind(record)
                self.facts, self.party = facts, party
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
        self._store, self._chores = hall.store, hall.chores
        self._feeds: dict[int, Feed] = {}
        hall.chores.every(_POLL_SECONDS, self._poll)

    async def party_for(self, watcher: int, round_id: int) -> int:
        """Raises Refused unless they are welcome to follow it."""
        return await self._store.read(_party_for, watcher, round_id)

    @asynccontextmanager
    async def follow(self, round_id: int, on_news: Callable[[], None]) -> AsyncIterator[Feed]:
        """Raises Refused unless it is a round between callers, in play or finished."""
        feed = self._feeds.setdefault(round_id, Feed(self._store, self._chores, round_id))
        try:
            with feed.watchers.including(on_news):
                await feed.open()
                yield feed
        finally:
            if not feed.watchers:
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
            players = feed.facts.people | feed.party.seated
            is_due = time.monotonic() - feed.read_at > _UNSIGNALLED_SECONDS
            if is_due or any(latest.get(player, 0) > last for player in players):
                await feed.refresh()
            elif found:
                feed.last_signal = max(last, found[-1].id)


feeds_of = one_per_hall(Feeds)


def _party_for(tx: Tx, watcher: int, round_id: int) -> int:
    row = watching.seen_by(tx, watcher, round_id)
    if row is None or row.party is None:
        raise Refused(GONE)
    if not parties.is_welcome(tx, row.party, watcher):
        raise Refused(REMOVED)
    return row.party


def _look(tx: Tx, round_id: int) -> tuple[tuple[Facts, PartyFacts, str] | None, int]:
    last_signal, row = signals.latest(tx), watching.begun(tx, round_id)
    if row is None:
        return None, last_signal
    facts = watching.facts(tx, row)
    return (facts, watching.party_facts(tx, facts.party), row.record), last_signal
