"""Keeping a caller who has got up from a table told of its turn clock, wherever they go."""

import asyncio
from contextlib import suppress

from door.base.errors import Stale, StoreFailure
from door.call.call import Call
from door.call.deadlines import clock_has_stopped
from door.core.play.live import LiveTable
from door.core.play.turn_clocks import clock_at, is_off_the_clock
from door.tables.live.countdown import WARNINGS, figures

_SECONDS = 0.5  # between looks, which read nothing unless the player has news


def remind_of_clock(call: Call, table: LiveTable, opponent: str) -> None:
    call.errands.start(_errand(table), _Reminder(call, table, opponent).run)


def stop_reminding(call: Call, table: LiveTable) -> None:
    call.errands.stop(_errand(table))


def _errand(table: LiveTable) -> str:
    in_series = table.seating.in_series
    return f"clock {in_series.first_round if in_series else table.row.id}"


class _Reminder:
    """It shows one line at a time, since each covers a row of the page."""

    def __init__(self, call: Call, table: LiveTable, opponent: str) -> None:
        self._table, self._opponent = table, opponent
        self._player, self._options = call.player, call.options
        self._announcements = call.waiter.announcements
        self._line = ""

    async def run(self) -> None:
        self._say(f"The clock still runs at your table with {self._opponent}, in the lobby.")
        try:
            left = await self._follow()
        finally:
            self._announcements.take_back(self._line)
        if left is not None and left <= 0:
            self._say(f"Your time has run out at your table with {self._opponent}.")
        elif await is_off_the_clock(self._table):
            self._say(clock_has_stopped(self._opponent))

    async def _follow(self) -> float | None:
        """Until the clock stops. Returns the seconds then left, if it was the caller's move."""
        table = self._table
        clock, heard, left = table.seating.clock, -1, None
        while clock and clock.due is not None:
            is_mine = clock.turn == table.seat
            before, left = left, clock.due - table.store.clock() if is_mine else None
            if left is not None and _is_news(before, left):
                time = figures(max(0, round(left)))
                self._say(f"Your move with {self._opponent}, in the lobby: {time} left.")
                self._options.play("alert")
            await asyncio.sleep(_SECONDS)
            if (news := self._player.own_news) != heard:
                with suppress(Stale, StoreFailure):
                    clock, heard = await clock_at(table), news
        return left

    def _say(self, line: str) -> None:
        self._announcements.take_back(self._line)
        self._announcements.add(line)
        self._line = line


def _is_news(before: float | None, left: float) -> bool:
    return before is None or any(left <= mark < before for mark in WARNINGS)
