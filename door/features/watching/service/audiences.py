"""Letting the players know who is watching, in one write a second at most."""

from collections.abc import Iterator
from contextlib import contextmanager

from door.base.errors import StoreFailure
from door.core.hall.hall import Hall, one_per_hall
from door.core.hall.player import Player
from door.core.round_state import RoundRow
from door.features.watching.store import audiences
from door.features.watching.store.audiences import Audience, Watchers

_GATHER_SECONDS = 1.0
_SWEEP_SECONDS = 1.5


class Audiences:
    def __init__(self, hall: Hall) -> None:
        self._store, self._process = hall.store, hall.process
        self._watchers: dict[int, list[Player]] = {}  # by party
        self._changed: set[int] = set()
        self._is_watched = False  # a player here has been shown a watcher
        self._news = hall.chores.when_woken(
            self._publish, "Watchers were not noted", rest=_GATHER_SECONDS
        )
        hall.chores.every(_SWEEP_SECONDS, self._sweep)

    @contextmanager
    def joined(self, party: int, watcher: Player) -> Iterator[None]:
        self._watchers.setdefault(party, []).append(watcher)
        self._note_change(party)
        try:
            yield
        finally:
            self._watchers[party].remove(watcher)
            if not self._watchers[party]:
                del self._watchers[party]
            self._note_change(party)

    async def at_table(self, row: RoundRow) -> Audience:
        found = await self._store.read(audiences.audience_at, row)
        self._is_watched |= found.size > 0
        return found

    async def _publish(self) -> None:
        changed = {party: self._numbered(party) for party in self._changed}
        self._changed.clear()
        try:
            await self._store.write(audiences.note_watchers, self._process, changed)
        except StoreFailure:
            for party in changed:
                self._note_change(party)

    def _numbered(self, party: int) -> Watchers:
        watchers = self._watchers.get(party, ())
        return [None if each.is_guest and not each.nickname else each.id for each in watchers]

    async def _sweep(self) -> None:
        """A door that ends or is killed cannot say that its watcher has gone."""
        if self._is_watched:
            self._is_watched = False
            if await self._store.read(audiences.dead_processes):
                await self._store.write(audiences.forget_the_dead)
            if set(await self._store.read(audiences.processes)) - {self._process}:
                self._is_watched = True

    def _note_change(self, party: int) -> None:
        self._changed.add(party)
        self._news.wake()


audiences_of = one_per_hall(Audiences)
