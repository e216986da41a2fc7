"""An answer that is the same for every caller, and too dear to read for each."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Generic, TypeVar

T = TypeVar("T")

_SMALL_HALL = 100  # callers on, or players: with no more than this, every reading is fresh
_KEPT_FOR_EACH = 0.001  # seconds that a reading is kept, for each one more


def kept_for(people: int) -> float:
    """A `max_age` for a read whose cost grows with the hall."""
    return (people - _SMALL_HALL) * _KEPT_FOR_EACH


class Cached(Generic[T]):
    """Whoever asks says how old an answer will do. A failure is not kept."""

    def __init__(self, read: Callable[[], Awaitable[T]]) -> None:
        self._read = read
        self._reading: asyncio.Task[T] | None = None
        self._read_at = float("-inf")
        self._value: T

    async def get(self, max_age: float) -> T:
        """With no `max_age`, not even a read that has already begun will do."""
        if self._reading is None and not self.is_older_than(max_age):
            return self._value
        if self._reading is None or max_age <= 0:
            self._reading = asyncio.create_task(self._renew())
        # Shielded, so that one caller's hanging up does not cancel it for the rest.
        return await asyncio.shield(self._reading)

    def is_older_than(self, seconds: float) -> bool:
        return monotonic() - self._read_at >= seconds

    def put(self, value: T) -> None:
        self._value, self._read_at = value, monotonic()

    async def _renew(self) -> T:
        try:
            value = await self._read()
            if self._reading is asyncio.current_task():
                self.put(value)
            return value
        finally:
            if self._reading is asyncio.current_task():
                self._reading = None
