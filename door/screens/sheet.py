"""Pages of reading matter."""

import re
from collections.abc import Callable, Sequence

from door.screens.prompts import ask_key
from door.screens.stage import INNER_HEIGHT, TOP, Scene, with_money
from door.screens.visit import Visit
from door.ui.canvas import BLUE, LIME
from door.ui.input.keys import BACKSPACE
from door.ui.widgets import Span, Spans, Text, Widget, key

MARGIN, LINE_WIDTH, FIRST_ROW, ROWS = 4, 71, TOP + 1, INNER_HEIGHT - 2


def heading(y: int, text: str, x: int = MARGIN) -> Text:
    return Text(x, y, ((text, LIME),), say=f"{text}.")


def keyed(text: str) -> Spans:
    """Our own text, with {keys} picked out. Never give it a caller's."""
    spans: list[Span] = []
    for index, part in enumerate(re.split(r"[{}]", text)):
        spans += [key(part)] if index % 2 else with_money(part)
    return tuple(spans)


async def leaf_through(
    visit: Visit, title: str, pages: Sequence[Sequence[Widget]], felt: int = BLUE
) -> None:
    number = 0
    while number < len(pages):
        counter = f" {number + 1} of {len(pages)}" if len(pages) > 1 else ""
        visit.display.set_scene(fixed(Scene(title + counter, felt, pages[number])))
        last = number == len(pages) - 1
        options = [("Enter", "done" if last else "next page")]
        options += [("B", "back a page")] * (number > 0) + [("Q", "done")] * (not last)
        pressed = await ask_key(visit, "Press Enter to go on.", tuple(options))
        if pressed == "q":
            return
        number = max(0, number - 1) if pressed in ("b", BACKSPACE) else number + 1


def fixed(scene: Scene) -> Callable[[], Scene]:
    return lambda: scene
