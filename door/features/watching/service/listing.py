"""The tables in play and the rounds lately finished: one list, for everyone who is choosing."""

import asyncio
from contextlib import suppress

from msgspec import Struct

from door.base.cache import Cached
from door.base.errors import Refused, StoreFailure
from door.core.hall.chores import Readers
from door.core.hall.hall import Hall, one_per_hall
from door.core.hall.player import Player
from door.core.round_state import RoundRow
from door.core.rounds import seating
from door.db.tx import Tx
from door.features.watching import store as watching
from door.features.watching.service.reels import playbacks_of
from door.features.watching.store import Facts

_MOST_IN_PLAY, _MOST_FINISHED = 100, 20
_BETWEEN_ROUNDS = 120  # seconds for which two callers who are still on may yet play again
FRESH_SECONDS = 0.2
_REDRAWS_A_SECOND = 50  # so the more who are looking, the less often it is renewed

Found = list[tuple[Facts, RoundRow]]


class InPlay(Struct, frozen=True):
    facts: Facts
    stake: int
    watchers: int


class Finished(Struct, frozen=True):
    facts: Facts
    winner: int | None
    stake: int
    at: float


class Watchable(Struct, frozen=True):
    in_play: tuple[InPlay, ...] = ()
    finished: tuple[Finished, ...] = ()


class TableList:
    def __init__(self, hall: Hall) -> None:
        self.latest = Watchable()
        self._store, self._playbacks = hall.store, playbacks_of(hall)
        self._cached = Cached(self._read)
        self.readers = Readers()
        hall.chores.every(self._rest, self._keep_readers_told)

    async def look(self) -> Watchable:
        found = await self._cached.get(FRESH_SECONDS)
        if found is not self.latest:
            self.readers.edition += found != self.latest
            self.latest = found
        return found

    async def results_of(self, player: int, *, are_own: bool) -> tuple[Finished, ...]:
        return await self._results(await self._store.read(_of_player, player, are_own))

    async def find(self, player: Player, round_id: int) -> tuple[bool, Facts | None]:
        """Whether they have a seat at that round, or may take one; and what anyone may know."""

        def read(tx: Tx) -> tuple[bool, Facts | None]:
            return bool(seating.for_player(tx, player.id, round_id)), watching.public_facts(
                tx, round_id
            )

        return await self._store.read(read)

    def _rest(self) -> float:
        return max(1, len(self.readers) / _REDRAWS_A_SECOND)

    async def _keep_readers_told(self) -> None:
        if self.readers:
            with suppress(StoreFailure):
                await self.look()
            await self.readers.tell()

    async def _read(self) -> Watchable:
        open_rounds, ended, watchers = await self._store.read(_look)
        results = await self._results(ended)
        stakes = [(facts, row.held) for facts, row in open_rounds]
        pairs = [set(facts.players) for facts, _ in open_rounds]
        for each in filter(self._may_go_on, results):
            if set(each.facts.players) not in pairs:  # or they have moved to another table
                pairs.append(set(each.facts.players))
                stakes.append((each.facts, each.stake))
        live = [InPlay(facts, stake, watchers.get(facts.round, 0)) for facts, stake in stakes]
        live.sort(key=lambda table: -sum(table.facts.are_on))
        return Watchable(tuple(live), results)

    async def _results(self, ended: Found) -> tuple[Finished, ...]:
        """A free round's row does not say who won it."""
        results = []
        for facts, row in ended:
            with suppress(Refused):
                end = (await self._playbacks.reel_of(row.record))[-1]
                results.append(Finished(facts, end.winner, end.staked, row.moved))
            await asyncio.sleep(0)
        return tuple(results)

    def _may_go_on(self, result: Finished) -> bool:
        """A game with no choices is over as it begins, so it can be joined only between rounds."""
        is_recent = self._store.clock() - result.at < _BETWEEN_ROUNDS
        return is_recent and all(result.facts.are_on) and not result.facts.next_round


table_list_of = one_per_hall(TableList)


def _look(tx: Tx) -> tuple[Found, Found, dict[int, int]]:
    in_play, ended = watching.in_play(tx, _MOST_IN_PLAY), watching.finished(tx, _MOST_FINISHED)
    return _with_facts(tx, in_play), _with_facts(tx, ended), watching.audience_sizes(tx)


def _of_player(tx: Tx, player: int, are_own: bool) -> Found:
    ended = watching.finished_by(tx, player, _MOST_FINISHED)
    return _with_facts(tx, [row for row in ended if are_own or watching.public_facts(tx, row.id)])


def _with_facts(tx: Tx, rows: list[RoundRow]) -> Found:
    return [(watching.facts(tx, row), row) for row in rows]
