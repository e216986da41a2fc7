"""Letting the players know who is watching, in one write a second at most."""

from collections.abc import Iterator
from contextlib import contextmanager

from door.base.errors import StoreFailure
from door.core.hall.hall import Hall, one_per_hall
from door.features.watching import store as watching
from door.features.watching.store import Audience, Watched, Watchers

_GATHER_SECONDS = 1.0
_SWEEP_SECONDS = 1.5

Pair = tuple[int | None, int | None]


class Audiences:
    def __init__(self, hall: Hall) -> None:
        self._store, self._process = hall.store, hall.process
        self._watchers: dict[Watched, Watchers] = {}
        self._changed: set[Watched] = set()
        self._is_watched = False  # a player here has been shown a watcher
        self._news = hall.chores.when_woken(
            self._publish, "Watchers were not noted", rest=_GATHER_SECONDS
        )
        hall.chores.every(_SWEEP_SECONDS, self._sweep)

    @contextmanager
    def joined(self, round_id: int, players: Pair, watcher: int | None) -> Iterator[None]:
        """`watcher` is None for a guest."""
        table = _watched(round_id, players)
        self._watchers.setdefault(table, []).append(watcher)
        self._note_change(table)
        try:
            yield
        finally:
            self._watchers[table].remove(watcher)
            if not self._watchers[table]:
                del self._watchers[table]
            self._note_change(table)

    async def at_table(self, round_id: int, players: Pair) -> Audience:
        found = await self._store.read(watching.audience_at, _watched(round_id, players))
        self._is_watched |= found.size > 0
        return found

    async def _publish(self) -> None:
        changed = {table: list(self._watchers.get(table, ())) for table in self._changed}
        self._changed.clear()
        try:
            await self._store.write(watching.note_watchers, self._process, changed)
        except StoreFailure:
            for table in changed:
                self._note_change(table)

    async def _sweep(self) -> None:
        """A door that ends or is killed cannot say that its watcher has gone."""
        if self._is_watched:
            self._is_watched = False
            if await self._store.read(watching.dead_processes):
                await self._store.write(watching.forget_the_dead)
            if set(await self._store.read(watching.processes)) - {self._process}:
                self._is_watched = True

    def _note_change(self, table: Watched) -> None:
        self._changed.add(table)
        self._news.wake()


audiences_of = one_per_hall(Audiences)


def _watched(round_id: int, players: Pair) -> Watched:
    low, high = sorted(player or 0 for player in players)
    return low, high, round_id
