"""Setting our own prose as pages."""

import re
from collections.abc import Iterable

from door.screens.art.dice import SMALL, dice_row
from door.screens.sheet import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, keyed
from door.ui.widgets import Text, Widget

Line = tuple[str, str]  # as drawn, and what plain mode says for it
_TAILPIECE = (1, 2, 3, 4, 5, 6)


def typeset(paragraphs: Iterable[str]) -> list[list[Widget]]:
    """As few pages as will do, evenly filled. A line break starts a line with no gap above it."""
    blocks = [_lines(paragraph) for paragraph in paragraphs]
    layouts = (_paginated(blocks, rows) for rows in range(1, ROWS + 1))
    fitting = (pages for pages in layouts if max(map(len, pages)) <= ROWS)
    return [_page(lines) for lines in min(fitting, key=len)]


def _lines(paragraph: str) -> list[Line]:
    return [
        (line, "" if index else " ".join(_visible(whole).split()))
        for whole in paragraph.split("\n")
        for index, line in enumerate(_wrapped(whole))
    ]


def _visible(text: str) -> str:
    return re.sub("[{}]", "", text)


def _wrapped(text: str) -> list[str]:
    """Not textwrap, which would count the braces round keys."""
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if len(_visible(f"{lines[-1]} {word}")) <= LINE_WIDTH:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _paginated(blocks: list[list[Line]], rows: int) -> list[list[Line]]:
    pages: list[list[Line]] = []
    for block in blocks:
        if pages and len(pages[-1]) + 1 + len(block) <= rows:
            pages[-1] += [("", ""), *block]
        else:
            pages.append(list(block))
    return pages


def _page(lines: list[Line]) -> list[Widget]:
    page: list[Widget] = [
        Text(MARGIN, FIRST_ROW + row, keyed(line), say) for row, (line, say) in enumerate(lines)
    ]
    if len(lines) + SMALL.rows <= ROWS:
        x = MARGIN + (LINE_WIDTH + 2 - len(_TAILPIECE) * SMALL.pitch) // 2
        page += dice_row(x, FIRST_ROW + ROWS + 1 - SMALL.rows, _TAILPIECE, SMALL)
    return page
