"""Text that was set for 79 columns, as paragraphs and tables that fit any width."""

import re
from itertools import groupby

from door.ui.colours import WHITE
from door.ui.parts.text import Notes, Prose
from door.ui.spans import Spans, text_of, with_keys

Rows = list[list[Spans]]
Block = dict[str, object]  # with one key: "paragraph", "table" or "list"

_BETWEEN_COLUMNS = re.compile(" {2,}")


def blocks_of_prose(prose: Prose) -> list[Block]:
    """Indented lines are a table, whose columns are two spaces or more apart."""
    blocks: list[Block] = []
    for paragraph in prose.paragraphs:
        for is_table, lines in groupby(paragraph.split("\n"), lambda line: line.startswith(" ")):
            if is_table:
                blocks.append({"table": [row for line in lines for row in _rows_in(line)]})
            else:
                blocks += [{"paragraph": with_keys(line)} for line in lines]
    return blocks


def blocks_of_notes(notes: Notes) -> list[Block]:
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
