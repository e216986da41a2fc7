"""Refreshing the bulletins a moment after play, without holding up any caller."""

import asyncio
import logging

from door.base.errors import Problem
from door.core.hall.busy import BusyMeter
from door.core.hall.hall import Hall, one_per_hall
from door.core.store import Store

log = logging.getLogger(__name__)

_SETTLE = 1.0  # gathers a burst of results into one refresh
_REST, _REST_WHEN_BUSY = 4.0, 30.0


class Publisher:
    def __init__(self, store: Store, meter: BusyMeter) -> None:
        self._store = store
        self._meter = meter
        self._stale = asyncio.Event()

    def changed(self) -> None:
        self._stale.set()

    async def run(self) -> None:
        while True:
            await self._stale.wait()
            await asyncio.sleep(_SETTLE)
            await self.flush()
            await asyncio.sleep(_REST_WHEN_BUSY if self._meter.busy else _REST)

    async def flush(self) -> None:
        if not self._stale.is_set():
            return
        self._stale.clear()
        try:
            await asyncio.to_thread(self._publish)
        except Problem as problem:
            log.warning("The bulletins were not refreshed: %s", problem)
        except Exception:
            log.exception("The bulletins were not refreshed")

    def _publish(self) -> None:
        from door.features.bulletins.publish import refresh

        refresh(self._store.config, self._store.clock())


@one_per_hall
def publisher_of(hall: Hall) -> Publisher:
    service = Publisher(hall.store, hall.meter)
    hall.start(service.run)
    return service
