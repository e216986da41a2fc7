"""What the pages of any review have in common."""

from collections.abc import Callable, Sequence
from typing import Any

from door.base.text import ordinal, signed_dollars
from door.call.reading import UNDER_BAND, in_pages, word_from
from door.ui.colours import LIME, PINK, WHITE
from door.ui.parts.part import Part
from door.ui.parts.standings import Figure
from engine.game import View

Pages = list[list[Part]]

A_PAGE = 4  # rows
_ROWS_EACH = 3


def money_figure(net: int) -> Figure:
    caption, colour = ("you won", LIME) if net > 0 else ("you lost", PINK)
    return Figure(signed_dollars(net), caption, colour) if net else Figure("$0", "even", WHITE)


def place_figure(end: View[Any]) -> Figure:
    return Figure(ordinal(end.places[end.seat]), f"of {end.seats}")


def result_figure(end: View[Any]) -> Figure:
    return money_figure(end.net) if end.staked else place_figure(end)


def paged(
    top: list[Part], rows: Sequence[Callable[[int], list[Part]]], face: str, title: str, text: str
) -> Pages:
    """Each row is drawn at the height that it is given. Under them comes a word from the house."""
    pages = []
    for shown in in_pages(rows, A_PAGE):
        page, y = list(top), UNDER_BAND + 1
        for row in shown:
            page += row(y)
            y += _ROWS_EACH
        pages.append(page + word_from(face, title, text, free_from=y - 1))
    return pages
