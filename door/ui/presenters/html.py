"""Presenting pages as data, which `door/server/web/static/parts/` draws in a browser."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from door.ui.canvas import Canvas, Look
from door.ui.cells import CELL_BYTES, WIDTH
from door.ui.colours import BLACK, WHITE
from door.ui.drawing.dice import HIDDEN
from door.ui.page import Page
from door.ui.parts.art import Art
from door.ui.parts.codes import JoinCode
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part, Scenery
from door.ui.parts.text import Chart, Notes, Prose, Tip
from door.ui.prompt import Choice, Prompt, key_name
from door.ui.spans import Spans, text_of, with_keys

Data = dict[str, Any]
Box = tuple[int, int, int, int]  # left, top, right and bottom, in cells


_FOR_TERMINALS = ("at", "width", "pitch", "key_width", "step", "tumble", "terminal_only")

Rows = list[list[Spans]]
Block = dict[str, object]  # with one key: "paragraph", "table" or "list"

_BETWEEN_COLUMNS = re.compile(" {2,}")


def present(page: Page, root: str = "") -> Data:
    """Ready for JSON. `root` is the hall's address in this browser."""
    return {
        "title": page.title,
        "felt": page.felt,
        "parts": _parts(page.parts, root),
        "prompt": _prompt(page.prompt) if page.prompt else None,
        "typed": page.typed,
        "address": page.address,
    }


def _parts(parts: Sequence[Part], root: str) -> list[Data]:
    panels: list[Panel] = []
    shown = []
    for part in parts:
        if isinstance(part, Panel):
            panels.append(part)
        elif not (isinstance(part, Scenery) or part.terminal_only):
            data = _part(part.linked_from(root) if isinstance(part, JoinCode) else part)
            covers = isinstance(part, Chart) and part.covers
            shown.append({"region": "over" if covers else _region(data["box"], panels), **data})
    return shown


@lru_cache(maxsize=1024)
def _part(part: Part) -> Data:
    return {**_data_of(part), "say": list(part.words()), "box": _box(part)}


def _box(part: Part) -> Box | None:
    """The room that it takes on a terminal, from which the page learns what is beside what."""
    canvas = Canvas(Look(BLACK, mono=False, charset="utf-8"))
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
        "label": prompt.touch_label or prompt.label,
        "entry": prompt.entry,
        "any_key": prompt.any_key,
        "has_escape": prompt.escape is not None,
        "escapes_by": next((c.action for c in prompt.choices if c.answer == prompt.escape), None),
        "table": prompt.table,
        "explained": prompt.explained,
        "amounts": prompt.amounts,
        "bids": to_builtins(prompt.bids),
        "picks": prompt.picks,
        "choices": [_choice(choice, choice in prompt.asides) for choice in prompt.choices],
    }


def _choice(choice: Choice, is_aside: bool) -> Data:
    return {
        "action": choice.action,
        "key": choice.key if len(choice.key) == 1 else key_name(choice),
        "name": key_name(choice),
        "label": choice.does if choice.touch_label is None else choice.touch_label,
        "mid_line": choice.mid_line,
        "guarded": choice.guarded,
        "spare": choice.spare,
        "weight": choice.weight or ("quiet" if is_aside else ""),
        "fills": choice.fills,
        "shares": to_builtins(choice.shares),
        "how": choice.how,
        "on": choice.on,
    }


def _data_of(part: Part) -> Data:
    """Most kinds need nothing here: their fields go as they are."""
    if isinstance(part, Art):
        return {"part": "Art", "rows": _runs(part)}
    if isinstance(part, Tip):
        blocks = _blocks_of_prose(part)
        return {"part": "Tip", "title": part.title, "region": part.region, "blocks": blocks}
    if isinstance(part, Prose):
        return {"part": "Prose", "blocks": _blocks_of_prose(part)}
    if isinstance(part, Notes):
        return {"part": "Notes", "title": part.title, "blocks": _blocks_of_notes(part)}
    data = {name: value for name, value in to_builtins(part).items() if name not in _FOR_TERMINALS}
    if isinstance(part, Hand):
        data["faces"] = _faces_at_rest(part)
    if isinstance(part, JoinCode):
        data["modules"] = _qr_code(part.link)
    return data


def _qr_code(link: str) -> list[str]:
    """Rows, in which 1 is dark."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def _faces_at_rest(hand: Hand) -> list[int | None]:
    """A die in the air has none yet, though the hall knows how it will fall."""
    return [
        None if index in hand.rolling and face != HIDDEN else face
        for index, face in enumerate(hand.faces)
    ]


def _runs(art: Art) -> list[list[tuple[str, int, int]]]:
    """Each row, as stretches of text with their ink and paper."""
    return [
        [
            ("".join(char for char, _, _ in cells), ink, paper)
            for (ink, paper), cells in groupby(row, lambda cell: cell[1:])
        ]
        for row in art.rows
    ]


def _blocks_of_prose(prose: Prose) -> list[Block]:
    """To fit any width. Indented lines are a table, whose columns are two spaces or more apart."""
    blocks: list[Block] = []
    for paragraph in prose.paragraphs:
        for is_table, lines in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            if is_table:
                blocks.append({"table": [row for line in lines for row in _rows_in(line)]})
            else:
                blocks += [{"paragraph": with_keys(line)} for line in lines]
    return blocks


def _blocks_of_notes(notes: Notes) -> list[Block]:
    if not notes.entries:
        runs = groupby(notes.lines, lambda line: bool(text_of(line)))
        return [{"paragraph": _joined(list(lines))} for has_words, lines in runs if has_words]
    # Only our own notes have a title, so nothing that a caller typed is cut into columns.
    if notes.title and all(_BETWEEN_COLUMNS.search(text_of(line)) for line in notes.entries):
        cells = (_BETWEEN_COLUMNS.split(text_of(line)) for line in notes.entries)
        return [{"table": [[((cell, WHITE),) for cell in row] for row in cells]}]
    return [{"list": list(notes.entries)}]


def _rows_in(line: str) -> Rows:
    """A line may hold several keys side by side, each with its meaning: each is a row."""
    rows: list[list[str]] = [[]]
    for cell in _BETWEEN_COLUMNS.split(line.strip()):
        if cell.startswith("{") and rows[-1] and not rows[-1][-1].startswith("{"):
            rows.append([])
        rows[-1].append(cell)
    return [[with_keys(cell) for cell in row] for row in rows]


def _joined(lines: list[Spans]) -> Spans:
    return tuple(span for line in lines for span in (" ", *line))[1:]
