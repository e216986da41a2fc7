"""This process's share of running the turn clocks: one look a second, for all of its callers."""

from collections.abc import Awaitable, Callable

from door.core.hall.chores import Chores
from door.core.rounds import clock_tending
from door.core.store import Store

_SECONDS = 1

IsThere = Callable[[], Awaitable[bool]]  # asks a caller's terminal or browser


class ClockTender:
    def __init__(self, store: Store, chores: Chores) -> None:
        self.lines: dict[int, IsThere] = {}  # by call
        self._store, self._chores = store, chores
        chores.every(_SECONDS, self._look)  # any time that a failure loses is given back

    async def _look(self) -> None:
        for call in await self._store.read(clock_tending.calls_out_of_time):
            if is_there := self.lines.get(call):
                self._chores.start(self._try_line(call, is_there))
        if await self._store.read(clock_tending.is_due):
            await self._store.write(clock_tending.tend)

    async def _try_line(self, call: int, is_there: IsThere) -> None:
        """Within the leeway of a move, and so before anyone forfeits it."""
        if not await is_there():
            self._store.write_and_forget(clock_tending.line_is_silent, call)
