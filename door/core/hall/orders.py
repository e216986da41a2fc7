"""Passing the sysop's orders to every call in this process, whether or not it has signed in."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec import Struct

from door.base.addresses import is_within, network_of
from door.base.errors import StoreFailure
from door.core.admission import gate, notices, switches
from door.core.admission.notices import Notice
from door.core.admission.switches import Switches
from door.core.store import Store
from door.db.tx import Tx

_POLL_SECONDS = 0.5


class _Listener(Struct, eq=False):
    address: str
    after: int  # the last notice that was sent before they called
    tell: Callable[[str], None]
    end: Callable[[str], None]


class Orders:
    def __init__(self, store: Store) -> None:
        self.switches = Switches()  # for what screens offer; the store has the last word
        self._store = store
        self._listeners: set[_Listener] = set()
        self._last = 0
        self._has_listeners = asyncio.Event()

    @asynccontextmanager
    async def obeyed_by(
        self, address: str, tell: Callable[[str], None], end: Callable[[str], None]
    ) -> AsyncIterator[None]:
        """For the length of a call. Raises TurnedAway if it may not begin."""
        latest, self.switches = await self._store.read(_on_arrival, address)
        listener = _Listener(address, latest, tell, end)
        self._last = min(self._last, latest) if self._listeners else latest
        self._listeners.add(listener)
        self._has_listeners.set()
        try:
            yield
        finally:
            self._listeners.discard(listener)
            if not self._listeners:
                self._has_listeners.clear()

    async def run(self) -> None:
        while await self._has_listeners.wait():
            await asyncio.sleep(_POLL_SECONDS)
            with suppress(StoreFailure):
                await self._poll()

    async def _poll(self) -> None:
        asked_from = self._last
        found, self.switches = await self._store.read(_since, asked_from)
        if self._last != asked_from:  # a newcomer needs earlier ones too
            return
        for notice in found:
            self._last = notice.id
            self._pass_on(notice)

    def _pass_on(self, notice: Notice) -> None:
        network = network_of(notice.network) if notice.network else None
        for listener in list(self._listeners):
            if notice.id <= listener.after:
                continue
            listener.after = notice.id
            if network is None or is_within(listener.address, network):
                (listener.end if notice.ends_calls else listener.tell)(notice.text)


def _on_arrival(tx: Tx, address: str) -> tuple[int, Switches]:
    gate.require(tx, address)
    return notices.latest(tx), switches.read(tx)


def _since(tx: Tx, last: int) -> tuple[list[Notice], Switches]:
    return notices.since(tx, last), switches.read(tx)
