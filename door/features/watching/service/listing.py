"""The tables in play and the rounds lately finished: one list, for everyone who is choosing.

Nothing of a private party's is ever in that list. Each of its members reads that for themselves.
"""

import asyncio
from contextlib import suppress

from msgspec import Struct

from door.base.cache import Cached
from door.base.errors import Refused, StoreFailure
from door.core.hall.chores import Readers
from door.core.hall.hall import Hall, one_per_hall
from door.core.round_state import RoundRow
from door.core.rounds import seating
from door.db.tx import Tx
from door.features.watching.service.reels import playbacks_of
from door.features.watching.store import audiences
from door.features.watching.store import rounds as watching
from door.features.watching.store.rounds import Facts

_MOST_IN_PLAY, _MOST_FINISHED = 100, 20
_BETWEEN_ROUNDS = 120  # seconds for which callers who are still on may yet play again
FRESH_SECONDS = 0.2
_REDRAWS_A_SECOND = 50  # so the more who are looking, the less often it is renewed

Found = list[tuple[Facts, RoundRow]]


class InPlay(Struct, frozen=True):
    facts: Facts
    stake: int
    watchers: int


class Finished(Struct, frozen=True):
    facts: Facts
    winners: tuple[int, ...]  # by seat; none if all have tied
    stake: int
    at: float


class Watchable(Struct, frozen=True):
    in_play: tuple[InPlay, ...] = ()
    finished: tuple[Finished, ...] = ()

    def before(self, others: "Watchable") -> "Watchable":
        """Its tables in play come first, and all the results are in order of time."""
        results = sorted(self.finished + others.finished, key=lambda result: -result.at)
        return Watchable(self.in_play + others.in_play, tuple(results))


class TableList:
    def __init__(self, hall: Hall) -> None:
        self.latest = Watchable()
        self._store, self._playbacks = hall.store, playbacks_of(hall)
        self._cached = Cached(lambda: self._read(None))
        self.readers = Readers()
        hall.chores.every(self._rest, self._keep_readers_told)

    async def look(self) -> Watchable:
        found = await self._cached.get(FRESH_SECONDS)
        if found is not self.latest:
            if found != self.latest:
                self.readers.edition += 1
            self.latest = found
        return found

    async def private_to(self, player: int) -> Watchable | None:
        """None if they belong to no private party."""
        has_any = await self._store.read(watching.has_private_party, player)
        return await self._read(player) if has_any else None

    async def results_of(self, player: int, viewer: int) -> tuple[Finished, ...]:
        return await self._results(await self._store.read(_of_player, viewer, player))

    async def find(self, player: int, round_id: int) -> tuple[bool, Facts | None]:
        """Whether the table itself is the place for them; and what they may know of the round."""
        return await self._store.read(_find, player, round_id)

    def _rest(self) -> float:
        return max(1, len(self.readers) / _REDRAWS_A_SECOND)

    async def _keep_readers_told(self) -> None:
        if self.readers:
            with suppress(StoreFailure):
                await self.look()
            await self.readers.tell()

    async def _read(self, member: int | None) -> Watchable:
        open_rounds, ended, watchers = await self._store.read(_look, member)
        results = await self._results(ended)
        stakes = [(facts, row.held) for facts, row in open_rounds]
        companies = [facts.people for facts, _ in open_rounds]
        for each in filter(self._may_go_on, results):
            if each.facts.people not in companies:  # or they have moved to another table
                companies.append(each.facts.people)
                stakes.append((each.facts, each.stake))
        live = [InPlay(facts, stake, watchers.get(facts.party, 0)) for facts, stake in stakes]
        live.sort(key=lambda table: -min(2, sum(table.facts.are_on)))
        return Watchable(tuple(live), results)

    async def _results(self, ended: Found) -> tuple[Finished, ...]:
        results = []
        for facts, row in ended:
            with suppress(Refused):
                results.append(Finished(facts, await self._winners(row), row.stake, row.moved))
        return tuple(results)

    async def _winners(self, row: RoundRow) -> tuple[int, ...]:
        places = tuple(seat.place for seat in row.seats)
        if None in places:  # it was played before format 4
            places = (await self._playbacks.reel_of(row.record))[-1].places
            await asyncio.sleep(0)
        first = tuple(seat for seat, place in enumerate(places) if place == 1)
        return first if len(first) < len(places) else ()

    def _may_go_on(self, result: Finished) -> bool:
        """A game with no choices is over as it begins, so it can be joined only between rounds."""
        is_recent = self._store.clock() - result.at < _BETWEEN_ROUNDS
        return is_recent and sum(result.facts.are_on) > 1 and not result.facts.next_round


table_list_of = one_per_hall(TableList)


def _look(tx: Tx, member: int | None) -> tuple[Found, Found, dict[int, int]]:
    in_play = watching.in_play(tx, member, _MOST_IN_PLAY)
    ended = watching.finished(tx, member, _MOST_FINISHED)
    return _with_facts(tx, in_play), _with_facts(tx, ended), audiences.sizes(tx)


def _find(tx: Tx, player: int, round_id: int) -> tuple[bool, Facts | None]:
    facts = watching.found_by(tx, player, round_id)
    is_late = facts and facts.state == "open" and watching.is_member(tx, player, round_id)
    return bool(is_late or seating.for_player(tx, player, round_id)), facts


def _of_player(tx: Tx, viewer: int, player: int) -> Found:
    return _with_facts(tx, watching.finished_by(tx, viewer, player, _MOST_FINISHED))


def _with_facts(tx: Tx, rows: list[RoundRow]) -> Found:
    return [(watching.facts(tx, row), row) for row in rows]
