"""Pages of reading matter, turned one at a time, and the parts that they share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from door.base.text import lines_for_any_terminal
from door.call.asking import ask
from door.call.call import Call
from door.ui.colours import BLACK, BLUE
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.input.keys import BACKSPACE, ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Listing
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes, Say
from door.ui.prompt import Choice, Prompt
from door.ui.spans import with_money

T = TypeVar("T")

MARGIN, LINE_WIDTH, FIRST_ROW, ROWS = 4, 71, TOP + 1, INNER_HEIGHT - 2
BAND = Panel((LEFT, TOP), (INNER_WIDTH, 5))
UNDER_BAND = TOP + 5
END = TOP + INNER_HEIGHT  # the row after the last
ROWS_UNDER_BAND = END - UNDER_BAND - 2  # of a listing with titles

_WORD_ROWS = 6
_BESIDE_FACE = 20
_BACK, _DONE = Choice("b", "back a page"), "q"


def in_pages(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def packed(items: Iterable[T], size_of: Callable[[T], int], room: int) -> list[list[T]]:
    """Pages of items that differ in size. One that is too big for any has a page to itself."""
    pages: list[list[T]] = []
    free = 0
    for item in items:
        if (size := size_of(item)) > free:
            pages.append([])
            free = room
        pages[-1].append(item)
        free -= size
    return pages


async def read_pages(
    call: Call,
    title: str,
    pages: Sequence[Sequence[Part]],
    exits: Sequence[Choice] = (),
    jumps: Mapping[Choice, int] | None = None,
    addresses: Sequence[str] = (),
    first: int = 0,
) -> Choice | None:
    """`exits` are further ways to stop reading. Returns the one that was taken, if any was.

    `jumps` are keys that go straight to a page, and its number from 0. `addresses` has one for
    each page, or none. Reading begins at page `first`.
    """
    number, jumps = first, jumps or {}
    page_of = {choice.key: page for choice, page in jumps.items()}
    while number < len(pages):
        if addresses:
            call.addresses.here = addresses[number]
        counter = f" {number + 1} of {len(pages)}" if len(pages) > 1 else ""
        scene = Scene(title + counter, BLUE, pages[number])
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
        touch_label="That is all." if is_last else "There is more.",
    )


def band(*figures: Figure, say: str = "") -> list[Part]:
    return [BAND, Figures((LEFT, TOP), INNER_WIDTH, figures, say)]


def word_from(face: str, title: str, text: str, *, free_from: int, say: str = "") -> list[Part]:
    """In the rows that a short page leaves free: with the speaker's face, if there is room."""
    has_face = END - free_from > _WORD_ROWS
    x = _BESIDE_FACE if has_face else MARGIN
    lines = tuple(map(with_money, lines_for_any_terminal(text, INNER_WIDTH - 1 - x)))
    height = _WORD_ROWS if has_face else len(lines) + 1
    top = END - height
    if top <= free_from:
        return [Say(say)] if say else []
    parts: list[Part] = [Panel((LEFT, top), (INNER_WIDTH, height))]
    if has_face:
        parts.append(Portrait((0, top + 1), face))
    y = top + has_face
    return [*parts, Notes((x, y), title, lines, say, on=BLACK)]
