"""Pages of reading matter, turned one at a time."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from door.call.asking import ask
from door.call.call import Call
from door.call.places import fixed
from door.ui.colours import BLUE
from door.ui.drawing.boxes import INNER_HEIGHT, TOP
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Listing
from door.ui.parts.part import Part
from door.ui.prompt import Choice, Prompt

T = TypeVar("T")

MARGIN, LINE_WIDTH, FIRST_ROW, ROWS = 4, 71, TOP + 1, INNER_HEIGHT - 2

_BACK, _DONE = Choice("b", "back a page"), "q"


def in_pages(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


async def read_pages(
    call: Call,
    title: str,
    pages: Sequence[Sequence[Part]],
    exits: Sequence[Choice] = (),
    jumps: Mapping[Choice, int] | None = None,
) -> Choice | None:
    """`exits` are further ways to stop reading. Returns the one that was taken, if any was.

    `jumps` are keys that go straight to a page, and its number from 0.
    """
    number, jumps = 0, jumps or {}
    page_of = {choice.key: page for choice, page in jumps.items()}
    while number < len(pages):
        counter = f" {number + 1} of {len(pages)}" if len(pages) > 1 else ""
        scene = fixed(Scene(title + counter, BLUE, pages[number]))
        ways = *_ways(jumps, number, pages[number]), *exits
        with call.at("reading", scene, game=call.places.top.game):
            pressed = await ask(call, _prompt(number, len(pages), ways))
        taken = next((each for each in exits if each.key == pressed), None)
        if taken or pressed == _DONE:
            return taken
        turned = max(0, number - 1) if pressed in (_BACK.key, BACKSPACE) else number + 1
        number = page_of.get(pressed, turned)
    return None


def _ways(jumps: Mapping[Choice, int], number: int, parts: Sequence[Part]) -> list[Choice]:
    """The keys of a list work on every page, but only the one that lists them names them."""
    listings = (part for part in parts if isinstance(part, Listing))
    listed = {key for listing in listings for row in listing.rows for key in row.keys}
    return [
        replace(choice, does="") if choice.on and choice.key not in listed else choice
        for choice, page in jumps.items()
        if choice.on or page != number
    ]


def _prompt(number: int, count: int, exits: Sequence[Choice]) -> Prompt:
    is_last = number == count - 1
    offered = [Choice(ENTER, "done" if is_last else "next page")]
    if number:
        offered.append(_BACK)
    offered += exits
    offered.append(Choice(_DONE, "" if is_last else "done"))
    return Prompt(
        "Press Enter to go on.",
        tuple(offered),
        any_key=True,
        escape=_DONE,
        harmless=True,
        touch_label="That is all." if is_last else "There is more.",
    )
