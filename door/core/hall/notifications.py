"""Passing the store's signals to this process's callers.

One poll serves them all, so a caller who is waiting costs nothing of their own. News for the whole
lobby goes out in editions, to a few callers at a time, so that no amount of it holds up the rest.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from door.base.errors import StoreFailure
from door.core import signals
from door.core.hall.chores import Chores, Readers
from door.core.signals import Signal
from door.core.store import Store

_BRISK, _SLOW = 0.06, 0.5  # seconds between polls: with someone at a live table, and without
_BETWEEN_EDITIONS, _MORE_FOR_EACH_READER = 0.15, 0.003

Receiver = Callable[[Signal], None]


class Notifications:
    def __init__(self, store: Store, chores: Chores) -> None:
        self.lobby = Readers()
        self._store = store
        self._receivers: dict[int, set[Receiver]] = {}
        self._at_live_tables = 0
        self._last = 0
        self._hurry = asyncio.Event()
        self._lobby_news = chores.when_woken(self._tell_lobby, "The lobby was not told its news")
        chores.start(self._keep_polling())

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

    async def _tell_lobby(self) -> None:
        """All that happens during one edition is the news of the next."""
        self.lobby.edition += 1
        await self.lobby.tell()
        await asyncio.sleep(_BETWEEN_EDITIONS + _MORE_FOR_EACH_READER * len(self.lobby))

    async def _keep_polling(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            self._hurry.clear()
            timer = loop.call_later(_BRISK if self._at_live_tables else _SLOW, self.hurry)
            if self._receivers or self.lobby:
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
        if any(signal.player is None for signal in found):
            self._lobby_news.wake()
