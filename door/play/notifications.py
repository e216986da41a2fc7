"""Passing the store's signals to this process's callers.

One poll serves them all, so a caller who is waiting costs nothing of their own.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from door.errors import StoreFailure
from door.store import signals
from door.store.signals import Signal
from door.store.store import Store

_BRISK, _SLOW = 0.06, 0.5  # seconds between polls: with someone at a live table, and without

Receiver = Callable[[Signal], None]


class Notifications:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._receivers: dict[int, set[Receiver]] = {}
        self._in_lobby: set[Receiver] = set()
        self._at_live_tables = 0
        self._last = 0
        self._hurry = asyncio.Event()

    def connect(self, player: int, receiver: Receiver, last_signal: int) -> None:
        # Signals may have passed while the caller was signing in. Hearing one twice is harmless.
        self._last = min(self._last, last_signal) if self._receivers else last_signal
        self._receivers.setdefault(player, set()).add(receiver)
        self._hurry.set()

    def disconnect(self, player: int, receiver: Receiver) -> None:
        self._receivers[player].discard(receiver)
        if not self._receivers[player]:
            del self._receivers[player]

    @contextmanager
    def in_lobby(self, receiver: Receiver) -> Iterator[None]:
        self._in_lobby.add(receiver)
        try:
            yield
        finally:
            self._in_lobby.discard(receiver)

    @contextmanager
    def at_live_table(self) -> Iterator[None]:
        self._at_live_tables += 1
        self.hurry()
        try:
            yield
        finally:
            self._at_live_tables -= 1

    def players_on(self) -> set[int]:
        return set(self._receivers)

    def hurry(self) -> None:
        """Poll now: this process has just sent a signal, or is newly waiting for one."""
        self._hurry.set()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            await self._hurry.wait()
            self._hurry.clear()
            if not self._receivers:
                continue
            timer = loop.call_later(_BRISK if self._at_live_tables else _SLOW, self._hurry.set)
            with suppress(StoreFailure):
                await self._poll()
            await self._hurry.wait()
            timer.cancel()

    async def _poll(self) -> None:
        asked_from = self._last
        found = await self._store.read(signals.since, asked_from)
        if found and self._last == asked_from:
            self._last = found[-1].id
        for signal in found:
            for receiver in list(self._receivers.get(signal.player or 0, ())):
                receiver(signal)
        if news := next((signal for signal in found if signal.player is None), None):
            for receiver in list(self._in_lobby):
                receiver(news)
