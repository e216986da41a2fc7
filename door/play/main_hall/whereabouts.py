"""Telling the store where this process's callers are, in one write a second at most."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from door.errors import StoreFailure
from door.store.accounts import presence
from door.store.accounts.presence import MAIN_HALL
from door.store.store import Store

_GATHER_SECONDS = 1.0


class Whereabouts:
    def __init__(self, store: Store, process: str) -> None:
        self._store = store
        self._process = process
        self._moved: dict[int, str] = {}  # by call
        self._guests: Counter[str] = Counter()
        self._has_changed = asyncio.Event()

    def player_moved(self, call: int, place: str) -> None:
        self._moved[call] = place
        self._has_changed.set()

    def count_guest(self, place: str, change: int) -> None:
        self._guests[place] += change
        self._has_changed.set()

    async def run(self) -> None:
        while await self._has_changed.wait():
            await asyncio.sleep(_GATHER_SECONDS)
            self._has_changed.clear()
            moved, self._moved = self._moved, {}
            try:
                await self._store.write(presence.note, self._process, moved, +self._guests)
            except StoreFailure:
                self._moved = moved | self._moved
                self._has_changed.set()


class Position:
    """Where one caller is. A guest has no `call` in the hall's store."""

    def __init__(self, whereabouts: Whereabouts, call: int | None) -> None:
        self._whereabouts = whereabouts
        self._call = call
        self._place: str | None = None  # unless they have come in, and not yet left

    def come_in(self) -> None:
        self._place = MAIN_HALL
        if self._call is None:
            self._whereabouts.count_guest(MAIN_HALL, +1)

    def leave(self) -> None:
        if self._call is None and self._place is not None:
            self._whereabouts.count_guest(self._place, -1)
        self._place = None

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        before = self._place or MAIN_HALL
        self._move(place)
        try:
            yield
        finally:
            self._move(before)

    def _move(self, place: str) -> None:
        if self._place is None:
            return
        if self._call is None:
            self._whereabouts.count_guest(self._place, -1)
            self._whereabouts.count_guest(place, +1)
        else:
            self._whereabouts.player_moved(self._call, place)
        self._place = place
