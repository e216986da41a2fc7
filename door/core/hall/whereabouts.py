"""Telling the store where this process's callers are, in one write a second at most."""

from collections.abc import Iterator
from contextlib import contextmanager

from door.base.errors import StoreFailure
from door.core.accounts import presence
from door.core.accounts.presence import MAIN_HALL
from door.core.hall.chores import Chores
from door.core.store import Store

_GATHER_SECONDS = 1.0


class Whereabouts:
    def __init__(self, store: Store, chores: Chores) -> None:
        self._store = store
        self._moved: dict[int, str] = {}
        chores.every(_GATHER_SECONDS, self._write)

    def note(self, call: int, place: str) -> None:
        self._moved[call] = place

    async def _write(self) -> None:
        if self._moved:
            moved, self._moved = self._moved, {}
            try:
                await self._store.write(presence.note, moved)
            except StoreFailure:
                self._moved = moved | self._moved


class Position:
    """Where one caller is."""

    def __init__(self, whereabouts: Whereabouts, call: int) -> None:
        self.caller = call
        self._whereabouts = whereabouts
        self._place = MAIN_HALL

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        before = self._place
        self._move(place)
        try:
            yield
        finally:
            self._move(before)

    def _move(self, place: str) -> None:
        self._place = place
        self._whereabouts.note(self.caller, place)
