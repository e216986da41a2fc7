"""This process's share of running the turn clocks: one look a second, for all of its callers."""

import asyncio
from contextlib import suppress

from door.errors import StoreFailure
from door.store.live import tending
from door.store.store import Store

_SECONDS = 1


async def tend_turn_clocks(store: Store) -> None:
    while True:
        await asyncio.sleep(_SECONDS)
        with suppress(StoreFailure):  # the time that this loses is given back
            if await store.read(tending.is_due):
                await store.write(tending.tend)
