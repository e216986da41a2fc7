"""Telling the store where this process's callers are, in one write a second at most."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from door.base.errors import StoreFailure
from door.core.accounts import presence
from door.core.accounts.presence import MAIN_HALL, Guest
from door.core.hall.chores import Chores
from door.core.store import Store

_GATHER_SECONDS = 1.0


class Whereabouts:
    def __init__(self, store: Store, process: str, chores: Chores) -> None:
        self._store = store
        self._process = process
        self._numbers = count()
        self._moved: dict[int | Guest, str | None] = {}
        chores.every(_GATHER_SECONDS, self._write)

    def new_guest(self) -> Guest:
        return self._process, next(self._numbers)

    def note(self, caller: int | Guest, place: str | None) -> None:
        self._moved[caller] = place

    async def _write(self) -> None:
        if self._moved:
            moved, self._moved = self._moved, {}
            try:
                await self._store.write(presence.note, moved)
            except StoreFailure:
                self._moved = moved | self._moved


class Position:
    """Where one caller is. A guest has no `call` in the hall's store."""

    def __init__(self, whereabouts: Whereabouts, call: int | None) -> None:
        self.caller = whereabouts.new_guest() if call is None else call
        self._whereabouts = whereabouts
        self._place: str | None = MAIN_HALL  # None once they have left

    def come_in(self) -> None:
        """A player's call says as much itself, as it does when they leave."""
        if isinstance(self.caller, tuple):
            self._move(MAIN_HALL)

    def leave(self) -> None:
        if isinstance(self.caller, tuple):
            self._move(None)
        self._place = None

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        before = self._place
        self._move(place)
        try:
            yield
        finally:
            self._move(before)

    def _move(self, place: str | None) -> None:
        if self._place is not None:
            self._place = place
            self._whereabouts.note(self.caller, place)
