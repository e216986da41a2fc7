"""The time left on a turn clock. It is redrawn every ten seconds, and spoken far less often."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from door.base.errors import Stale, StoreFailure
from door.call.call import Call
from door.core.play.live import LiveTable
from door.core.play.turn_clocks import clock_at
from door.core.rounds.turn_clock import TurnClock
from door.ui.colours import BLACK, GREY, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.parts.part import Part
from door.ui.parts.text import Text

AT = (2, TOP - 1)  # on the frame's top edge, clear of the title

_HURRY = 30  # seconds left, from which the steps are shorter
_STEP, _SHORT_STEP = 10, 5
WARNINGS = (10, _HURRY)  # to the caller whose time it is


class Countdown:
    def __init__(self, call: Call, table: LiveTable, opponent: Callable[[], str]) -> None:
        self._call = call
        self._table = table
        self._opponent = opponent
        self._clock: TurnClock | None = None  # one that is running
        self._is_wanted = False  # one is running, or may start at any moment
        self._shown = 0  # seconds
        self._changed = asyncio.Event()

    @contextmanager
    def ticking(self) -> Iterator[None]:
        task = asyncio.create_task(self._tick())
        try:
            yield
        finally:
            task.cancel()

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

    async def _tick(self) -> None:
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
        if self._is_mine() and any(0 < self._shown <= mark < before for mark in WARNINGS):
            self._call.display.warn(f"{self._shown} seconds to move, or you forfeit.")
            self._call.options.play("alert")
        elif self._shown <= _HURRY < before:
            self._tell()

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
