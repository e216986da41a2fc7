"""Pages of reading matter."""

import re
from collections.abc import Callable, Iterable, Sequence
from textwrap import wrap

from door.screens.prompts import ask_key
from door.screens.stage import INNER_HEIGHT, TOP, Scene, with_money
from door.screens.visit import Visit
from door.term.canvas import BLUE, LIME
from door.term.keys import BACKSPACE
from door.term.widgets import Span, Spans, Text, Widget, key

MARGIN, LINE_WIDTH, FIRST_ROW, ROWS = 4, 71, TOP + 1, INNER_HEIGHT - 2


def heading(y: int, text: str, x: int = MARGIN) -> Text:
    return Text(x, y, ((text, LIME),), say=f"{text}.")


def keyed(text: str) -> Spans:
    """Our own text, with {keys} picked out. Never give it a caller's."""
    spans: list[Span] = []
    for index, part in enumerate(re.split(r"[{}]", text)):
        spans += [key(part)] if index % 2 else with_money(part)
    return tuple(spans)


def typeset(paragraphs: Iterable[str]) -> list[list[Widget]]:
    """Pages of our own text. A line break starts a line with no gap above it."""
    pages: list[list[Widget]] = [[]]
    row = 0
    for paragraph in paragraphs:
        lines = [
            (line, "" if index else " ".join(re.sub("[{}]", "", whole).split()))
            for whole in paragraph.split("\n")
            for index, line in enumerate(_wrapped(whole))
        ]
        if row + len(lines) > ROWS:
            pages.append([])
            row = 0
        for offset, (line, say) in enumerate(lines):
            pages[-1].append(Text(MARGIN, FIRST_ROW + row + offset, keyed(line), say))
        row += len(lines) + 1
    return pages


def _wrapped(line: str) -> list[str]:
    visible = len(line) - 2 * line.count("{")
    return [line] if visible <= LINE_WIDTH else wrap(line, LINE_WIDTH, break_on_hyphens=False)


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
