"""Passing the sysop's orders to every call in this process, whether or not it has signed in."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from msgspec import Struct

from door.base.addresses import is_within, network_of
from door.core.admission import gate, notices, switches
from door.core.admission.notices import Notice
from door.core.admission.switches import Switches
from door.core.hall.chores import Chores
from door.core.store import Store
from door.db.tx import Tx

_POLL_SECONDS = 0.5


class _Listener(Struct, eq=False):
    address: str
    after: int  # the last notice that they have had, or that was sent before they called
    tell: Callable[[str], None]
    end: Callable[[str], None]


class Orders:
    def __init__(self, store: Store, chores: Chores) -> None:
        self.switches = Switches()  # for what screens offer; the store has the last word
        self._store = store
        self._listeners: set[_Listener] = set()
        chores.every(_POLL_SECONDS, self._poll)

    @asynccontextmanager
    async def obeyed_by(
        self, address: str, tell: Callable[[str], None], end: Callable[[str], None]
    ) -> AsyncIterator[None]:
        """For the length of a call. Raises TurnedAway if it may not begin."""
        latest, self.switches = await self._store.read(_on_arrival, address)
        listener = _Listener(address, latest, tell, end)
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.discard(listener)

    async def _poll(self) -> None:
        if listeners := set(self._listeners):  # a newcomer may need earlier ones than are read
            last = min(listener.after for listener in listeners)
            found, self.switches = await self._store.read(_since, last)
            for notice in found:
                _pass_on(notice, listeners & self._listeners)


def _pass_on(notice: Notice, listeners: set[_Listener]) -> None:
    network = network_of(notice.network) if notice.network else None
    for listener in listeners:
        if notice.id > listener.after:
            listener.after = notice.id
            if network is None or is_within(listener.address, network):
                (listener.end if notice.ends_calls else listener.tell)(notice.text)


def _on_arrival(tx: Tx, address: str) -> tuple[int, Switches]:
    gate.require(tx, address)
    return notices.latest(tx), switches.read(tx)


def _since(tx: Tx, last: int) -> tuple[list[Notice], Switches]:
    return notices.since(tx, last), switches.read(tx)
