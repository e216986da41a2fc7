"""What a table asks the features. Each is answered in a feature's `at_table.py`."""

from collections.abc import Awaitable
from typing import Protocol

from msgspec import Struct

from door.base.hooks import Hook
from door.call.asking import Actions
from door.call.call import Call
from door.core.events import Earned
from door.core.play.live import LiveTable
from door.ui.parts.part import Part


class Cheer(Struct, frozen=True):
    word: str  # for the lights
    ribbon: str  # a line across the head of the table


class Overlay(Protocol):
    """Something that is drawn over a table between callers."""

    async def catch_up(self) -> None:
        """On sitting down, and whenever there is news."""

    def parts(self) -> list[Part]: ...


# Each is given all that a round has earned, and words its own part of that.
cheer = Hook[[Call, Earned], Cheer | None]("at_table")  # as its last dice are shown
awards = Hook[[Earned], list[str]]("at_table")  # sentences, for afterwards

overlay = Hook[[Call, LiveTable], Overlay]("at_table")
# Before taking a seat: given its stake, and the address to come back to. False if they will not.
ready_to_sit = Hook[[Call, int, str], Awaitable[bool]]("at_table")
waiting_room_actions = Hook[[Call, LiveTable], Actions]("at_table")  # for one who has sat down
watch = Hook[[Call, int], Awaitable[None]]("at_table")  # a round in play
play_back = Hook[[Call, int], Awaitable[None]]("at_table")  # a round that has ended
