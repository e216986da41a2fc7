"""Setting our own prose as pages."""

from collections.abc import Sequence

from door.call.reading import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS
from door.ui.drawing.dice import SHAPES
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.text import Prose, wrapped

_TAILPIECE = (1, 2, 3, 4, 5, 6)


def typeset(paragraphs: Sequence[str]) -> list[list[Part]]:
    """As few pages as will do, evenly filled."""
    heights = {paragraph: len(wrapped(paragraph, LINE_WIDTH)) for paragraph in paragraphs}
    layouts = (_paginated(paragraphs, heights, rows) for rows in range(1, ROWS + 1))
    return [_page(page) for page in min(layouts, key=len)]


def _paginated(paragraphs: Sequence[str], heights: dict[str, int], rows: int) -> list[list[str]]:
    pages: list[list[str]] = []
    room = 0
    for paragraph in paragraphs:
        if heights[paragraph] > room:
            pages.append([])
            room = rows
        pages[-1].append(paragraph)
        room -= heights[paragraph] + 1
    return pages


def _page(paragraphs: list[str]) -> list[Part]:
    prose, die = Prose((MARGIN, FIRST_ROW), LINE_WIDTH, tuple(paragraphs)), SHAPES["small"]
    if len(prose.lines()) + die.rows > ROWS:
        return [prose]
    x = MARGIN + (LINE_WIDTH + 2 - len(_TAILPIECE) * die.pitch) // 2
    return [prose, Hand((x, FIRST_ROW + ROWS + 1 - die.rows), _TAILPIECE, "small", ornament=True)]
