"""One part as data: what it means, without what only lays it out in cells."""

from itertools import groupby
from typing import Any

from msgspec import to_builtins

from door.ui.drawing.dice import HIDDEN
from door.ui.parts.art import Art
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.text import Notes, Prose
from door.ui.presenters.html.text import blocks_of_notes, blocks_of_prose

Data = dict[str, Any]

_FOR_TERMINALS = ("at", "width", "pitch", "key_width", "step", "tumble", "terminal_only")


def data_of(part: Part) -> Data:
    """Most kinds need nothing here: their fields go as they are."""
    if isinstance(part, Art):
        return {"part": "Art", "rows": _runs(part)}
    if isinstance(part, Prose):
        return {"part": "Prose", "blocks": blocks_of_prose(part)}
    if isinstance(part, Notes):
        return {"part": "Notes", "title": part.title, "blocks": blocks_of_notes(part)}
    data = {name: value for name, value in to_builtins(part).items() if name not in _FOR_TERMINALS}
    if isinstance(part, Hand):
        data["faces"] = _faces_at_rest(part)
    return data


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
