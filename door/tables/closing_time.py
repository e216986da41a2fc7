"""The time left for a card of the Daily or the cup: always on show, and spoken as it gets short."""

import asyncio
import math

from msgspec.structs import replace

from door.base.text import time_left
from door.call.call import Call
from door.core.play.saved import TimedCard
from door.tables.display import TableDisplay
from door.tables.seats import facing_house
from door.ui.colours import BLACK, GREY, PINK
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.text import Text

_AT = (2, TOP - 1)  # on the frame's top edge, clear of the title
_WARNINGS = (30, 10, 2)  # minutes left


class ClosingDisplay(TableDisplay):
    table: TimedCard

    def __init__(self, call: Call, table: TimedCard, title: str, grace: int) -> None:
        """`grace` is the seconds more that a card gets once it is in play."""
        super().__init__(call, table, facing_house(table.level), title)
        self._grace = grace

    def scene(self) -> Scene:
        scene = super().scene()
        if (left := self._left()) <= 0 or self.shown.over:
            return scene
        colour = PINK if self._minutes() <= _WARNINGS[0] else GREY
        label = Text(_AT, ((f" Closes in {time_left(left)} ", colour),), say="", on=BLACK)
        return replace(scene, parts=[*scene.parts, label])

    def take_seat(self) -> None:
        super().take_seat()
        if self._minutes() <= _WARNINGS[0]:
            self.call.display.warn(self._sentence())
        else:
            self.call.console.tell(self._sentence())

    async def tick(self) -> None:
        call = self.call
        while self._left() > 0:
            before = self._minutes()
            # A little late, as a timer may otherwise fire just before its moment.
            await asyncio.sleep(self._left() % 60 + 0.02)
            if any(self._minutes() <= mark < before for mark in _WARNINGS):
                call.display.warn(self._sentence())
                call.options.play("alert")
            call.display.touch()
            call.console.wake()

    def _sentence(self) -> str:
        left = time_left(self._left())
        if self.table.has_begun:
            return f"Finish this card within {left}, or it does not count."
        return f"Roll within {left}. A card in play then gets {time_left(self._grace)} more."

    def _left(self) -> float:
        closes_at = self.table.day_ends + (self._grace if self.table.has_begun else 0)
        return closes_at - self.call.player.store.clock()

    def _minutes(self) -> int:
        return math.ceil(self._left() / 60)
