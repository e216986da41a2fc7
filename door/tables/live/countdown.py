"""The time left on a turn clock: shown at its table, and told to a caller who has got up."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from door.base.errors import Stale, StoreFailure
from door.call.call import Call
from door.call.deadlines import clock_has_stopped
from door.core.play.live import LiveTable
from door.core.play.turn_clocks import clock_at, is_off_the_clock
from door.core.rounds.turn_clock import MOST_MISSED, TurnClock
from door.ui.colours import BLACK, GREY, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.parts.part import Part
from door.ui.parts.text import Text

AT = (2, TOP - 1)  # on the frame's top edge, clear of the title

_HURRY = 30  # seconds left, from which the steps are shorter
_STEP, _SHORT_STEP = 10, 5
_WARNINGS = (10, _HURRY)  # to the caller whose time it is
_BETWEEN_LOOKS = 0.5  # seconds. A reminder's look reads nothing unless the player has news


class Countdown:
    """It is redrawn every ten seconds, and spoken far less often."""

    def __init__(self, call: Call, table: LiveTable, opponent: Callable[[], str]) -> None:
        self._call = call
        self._table = table
        self._opponent = opponent
        self._clock: TurnClock | None = None  # one that is running
        self._is_wanted = False  # one is running, or may start at any moment
        self._shown = 0  # seconds
        self._changed = asyncio.Event()

    def follow(self, clock: TurnClock | None) -> None:
        before, self._clock = self._clock, clock if clock and clock.due is not None else None
        self._is_wanted = clock is not None
        self._changed.set()
        if self._clock == before:
            return
        self._shown = rounded_up(self._left())
        # Not after each move of one turn, which only winds the clock up again.
        if self._clock and (before is None or before.turn != self._clock.turn):
            self._tell()
        self._call.display.touch()

    def parts(self) -> list[Part]:
        if self._clock is None:
            return []
        if self._is_mine():
            label, colour = "Your time", PINK if self._shown <= _HURRY else YELLOW
        else:
            label, colour = "Their time", WHITE
        spans = (f" {label} ", GREY), (f"{figures(self._shown)} ", colour)
        return [Text(AT, spans, say="", on=BLACK)]

    async def tick(self) -> None:
        call = self._call
        while True:
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._until_next_look()):
                    await self._changed.wait()
                continue
            if call.places.top.name != "table":  # where news of a move waits, but its clock runs
                with suppress(Stale, StoreFailure):
                    self.follow(await clock_at(self._table))
            self._step()
            call.console.wake()

    def _step(self) -> None:
        before, self._shown = self._shown, rounded_up(self._left())
        if self._clock is None or self._shown == before:
            return
        self._call.display.touch()
        if self._is_mine() and any(0 < self._shown <= mark < before for mark in _WARNINGS):
            self._call.display.warn(f"{self._shown} seconds to move, or {self._cost()}.")
            self._call.options.play("alert")
        elif self._shown <= _HURRY < before:
            self._tell()

    def _cost(self) -> str:
        own, plays_on = self._table.seating.own, self._clock and self._clock.plays_on
        if own and plays_on:
            return (
                "you lose your seat" if own.missed + 1 >= MOST_MISSED else "the hall plays for you"
            )
        return "you forfeit"

    def _tell(self) -> None:
        who = "You have" if self._is_mine() else f"{self._opponent()} has"
        self._call.console.tell(f"{who} {figures(self._shown)} to move.")

    def _is_mine(self) -> bool:
        return self._clock is not None and self._clock.turn == self._table.seat

    def _left(self) -> float:
        due = self._clock.due if self._clock else None
        return 0 if due is None else max(0, due - self._table.store.clock())

    def _until_next_look(self) -> float | None:
        return until_next_step(self._left()) if self._is_wanted else None


def until_next_step(left: float) -> float:
    # A little late, as a timer may otherwise fire just before its moment.
    return (left % _step_at(left) if left else _STEP) + 0.02


def _step_at(left: float) -> int:
    return _STEP if left > _HURRY else _SHORT_STEP


def rounded_up(left: float) -> int:
    return math.ceil(left / _step_at(left)) * _step_at(left)


def figures(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def reminder_name(table: LiveTable) -> str:
    """Among a call's errands. A series has one for all its rounds."""
    in_series = table.seating.in_series
    return f"clock {in_series.first_round if in_series else table.row.id}"


class Reminder:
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
            await asyncio.sleep(_BETWEEN_LOOKS)
            if (news := self._player.own_news) != heard:
                with suppress(Stale, StoreFailure):
                    clock, heard = await clock_at(table), news
        return left

    def _say(self, line: str) -> None:
        self._announcements.take_back(self._line)
        self._announcements.add(line)
        self._line = line


def _is_news(before: float | None, left: float) -> bool:
    return before is None or any(left <= mark < before for mark in _WARNINGS)
