"""This process's share of running the turn clocks: one look a second, for all of its callers."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from door.base.errors import StoreFailure
from door.core.rounds import clock_tending
from door.core.store import Store

_SECONDS = 1

IsThere = Callable[[], Awaitable[bool]]  # asks a caller's terminal or browser


class ClockTender:
    def __init__(self, store: Store) -> None:
        self.lines: dict[int, IsThere] = {}  # by call
        self._store = store

    async def run(self) -> None:
        async with asyncio.TaskGroup() as questions:
            while True:
                await asyncio.sleep(_SECONDS)
                with suppress(StoreFailure):  # the time that this loses is given back
                    for call in await self._store.read(clock_tending.calls_out_of_time):
                        if is_there := self.lines.get(call):
                            questions.create_task(self._try_line(call, is_there))
                    if await self._store.read(clock_tending.is_due):
                        await self._store.write(clock_tending.tend)

    async def _try_line(self, call: int, is_there: IsThere) -> None:
        """Within the leeway of a move, and so before anyone forfeits it."""
        if not await is_there():
            self._store.write_and_forget(clock_tending.line_is_silent, call)
