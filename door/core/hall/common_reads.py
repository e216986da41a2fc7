"""Reads that stand until the lobby has news, made once for the whole process."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from door.base.allowance import Allowance
from door.base.cache import Cached
from door.core.hall.chores import Readers
from door.core.store import Store
from door.db.tx import Tx

T = TypeVar("T")

_FRESH_AT_ONCE, _FRESH_A_SECOND = 40, 4  # reads
_MAX_AGE = 5.0  # seconds: not every change is news


class CommonReads:
    def __init__(self, store: Store, lobby: Readers) -> None:
        self._store = store
        self._lobby = lobby
        self._edition = lobby.edition
        self._answers: dict[Callable[[Tx], Any], Cached[Any]] = {}
        self._fresh = Allowance(_FRESH_AT_ONCE, _FRESH_A_SECOND)

    async def read(self, operation: Callable[[Tx], T], *, fresh: bool = False) -> T:
        """As of the lobby's latest news. `fresh` is as of now, unless a crowd is asking."""
        if self._edition != self._lobby.edition:
            self._edition, self._answers = self._lobby.edition, {}
        if operation not in self._answers:
            self._answers[operation] = Cached(partial(self._store.read, operation))
        if fresh := fresh and self._fresh.left() >= 1:
            self._fresh.spend(1)
        found: T = await self._answers[operation].get(0 if fresh else _MAX_AGE)
        return found
