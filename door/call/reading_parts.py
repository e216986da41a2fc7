"""What pages of reading matter share: figures across the top, and a word from the house below."""

from door.base.text import lines_for_any_terminal
from door.call.reading import MARGIN
from door.ui.colours import BLACK
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.standings import Figure, Figures
from door.ui.parts.text import Notes, Say
from door.ui.spans import with_money

BAND = Panel((LEFT, TOP), (INNER_WIDTH, 5))
UNDER_BAND = TOP + 5
END = TOP + INNER_HEIGHT  # the row after the last
ROWS_UNDER_BAND = END - UNDER_BAND - 2  # of a listing with titles

_WORD_ROWS = 6
_BESIDE_FACE = 20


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
