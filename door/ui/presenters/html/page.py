"""A whole page as data: its parts, where each belongs, and its prompt."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from door.ui.canvas import Canvas, look_of
from door.ui.cells import CELL_BYTES, WIDTH
from door.ui.colours import BLACK
from door.ui.input.keys import BACKSPACE, ENTER, ESCAPE
from door.ui.page import Page
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Chart
from door.ui.presenters.html.parts import Data, data_of
from door.ui.prompt import Choice, Prompt, key_name

Box = tuple[int, int, int, int]  # left, top, right and bottom, in cells

_AS_TYPED = {ENTER: "\r", BACKSPACE: "\b", ESCAPE: "\x1b"}


def present(page: Page) -> Data:
    """Ready for JSON."""
    return {
        "title": page.title,
        "felt": page.felt,
        "parts": _parts(page.parts),
        "prompt": _prompt(page.prompt) if page.prompt else None,
        "typed": page.typed,
    }


def _parts(parts: Sequence[Part]) -> list[Data]:
    panels: list[Panel] = []
    shown = []
    for part in parts:
        if isinstance(part, Panel):
            panels.append(part)
        elif not (isinstance(part, Scenery) or part.terminal_only):
            data = _part(part)
            covers = isinstance(part, Chart) and part.covers
            shown.append({**data, "region": "over" if covers else _region(data["box"], panels)})
    return shown


@lru_cache(maxsize=1024)
def _part(part: Part) -> Data:
    return {**data_of(part), "say": list(part.words()), "box": _box(part)}


def _box(part: Part) -> Box | None:
    """The room that it takes on a terminal, from which the page learns what is beside what."""
    canvas = Canvas(look_of(BLACK, False, "utf-8"))
    # A label changes length as the round goes on, and the layout must not change with it.
    (replace(part, label=()) if isinstance(part, Hand) else part).draw(canvas)
    if not canvas.strips:
        at = getattr(part, "at", None)  # an empty list takes room all the same
        return at and (at[0], at[1], at[0] + 1, at[1] + 1)
    lefts = [strip.extent.start // CELL_BYTES % WIDTH for strip in canvas.strips]
    rights = [(strip.extent.stop - 1) // CELL_BYTES % WIDTH + 1 for strip in canvas.strips]
    rows = [strip.y for strip in canvas.strips]
    return min(lefts), min(rows), max(rights), max(rows) + 1


def _region(box: Box | None, panels: list[Panel]) -> str:
    """That of the topmost panel under its first corner."""
    for panel in reversed(panels):
        (x, y), (width, height) = panel.at, panel.size
        if box and x <= box[0] < x + width and y <= box[1] < y + height:
            return panel.region
    return "table"


def _prompt(prompt: Prompt) -> Data:
    return {
        "label": prompt.label,
        "touch_label": prompt.touch_label or prompt.label,
        "entry": prompt.entry,
        "any_key": prompt.any_key,
        "harmless": prompt.harmless,
        "escape": prompt.escape and _AS_TYPED.get(prompt.escape, prompt.escape),
        "amounts": prompt.amounts,
        "choices": [_choice(choice) for choice in prompt.choices],
        "taps": [{"on": tap.on, "key": tap.key, "presses": tap.presses} for tap in prompt.taps],
    }


def _choice(choice: Choice) -> Data:
    return {
        "key": _AS_TYPED.get(choice.key, choice.key),
        "name": key_name(choice),
        "does": choice.does,
        "touch_label": choice.does if choice.touch_label is None else choice.touch_label,
        "mid_line": choice.mid_line,
        "how": choice.how,
        "on": choice.on,
        "deliberate": choice.deliberate,
    }
