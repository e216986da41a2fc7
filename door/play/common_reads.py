"""Reads whose answer is the same for every caller, made once for the whole process."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from door.allowance import Allowance
from door.play.notifications import Notifications
from door.store.db.tx import Tx
from door.store.store import Store

T = TypeVar("T")

_AFRESH_AT_ONCE, _AFRESH_A_SECOND = 40, 4  # reads
_GOOD_FOR = 5.0  # seconds: not every change is news


class _Answer(Struct, frozen=True):
    result: asyncio.Future[Any]
    edition: int
    at: float

    @property
    def has_failed(self) -> bool:
        return self.result.done() and (self.result.cancelled() or bool(self.result.exception()))


class CommonReads:
    def __init__(self, store: Store, notifications: Notifications) -> None:
        self._store = store
        self._notifications = notifications
        self._answers: dict[Callable[[Tx], Any], _Answer] = {}
        self._afresh = Allowance(_AFRESH_AT_ONCE, _AFRESH_A_SECOND)

    async def read(self, operation: Callable[[Tx], T], *, afresh: bool = False) -> T:
        """As of the lobby's latest news. `afresh` is as of now, unless a crowd is asking."""
        if afresh and self._afresh.left() >= 1:
            self._afresh.spend(1)
            self._answers.pop(operation, None)
        if not self._is_held(operation):
            result = asyncio.ensure_future(self._store.read(operation))
            edition = self._notifications.edition
            self._answers[operation] = _Answer(result, edition, time.monotonic())
        # Shielded, so that one caller's hanging up does not cancel it for the rest.
        found: T = await asyncio.shield(self._answers[operation].result)
        return found

    def _is_held(self, operation: Callable[[Tx], Any]) -> bool:
        held = self._answers.get(operation)
        if held is None or held.has_failed:
            return False
        return (
            held.edition == self._notifications.edition and time.monotonic() - held.at < _GOOD_FOR
        )
