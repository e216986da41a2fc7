"""The `cup` bulletin: the last eight slots of the bracket, as text, HTML and data."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from door.base.text import inert
from door.features.bulletins.layout import Page, Row, Span, banner, emblem
from door.features.bulletins.supplements import Supplement, supplement_to
from door.features.bulletins.web import macros
from door.features.cup.lists import CupList
from door.features.cup.screens.bracket import bracket_of
from door.features.cup.store.bracket import Section
from door.features.scores.catalogue import ScoreList
from door.ui.canvas import Canvas, Look
from door.ui.cells import WIDTH, Cell, composed, rows_of, unpacked
from door.ui.colours import BLUE, CYAN, WHITE
from door.ui.drawing.boxes import draw_box
from door.ui.parts.bracket import BRACKET_ROWS
from engine.cup import round_name

_TEMPLATE = Path(__file__).with_name("cup.html")
# Not a bar, with which a board's colour codes begin.
_IN_ASCII = str.maketrans("─│┐┘├█▀▄", "-:+++   ")


@supplement_to.handler
def _supplement(listed: ScoreList) -> Supplement | None:
    return _LastEight(listed) if isinstance(listed, CupList) else None


class _LastEight:
    def __init__(self, listed: CupList) -> None:
        self._listed, self._section = listed, listed.last_eight
        self._headline, self._invitation = listed.note, listed.when_empty

    def front_line(self) -> tuple[str, str]:
        return "The cup", self._headline if self._section else self._invitation

    def page(self, hall: str, spell: Callable[[str], str]) -> Page | None:
        if self._section is None:
            return None
        title, hall = self._listed.title, inert(hall)
        head = banner(title, hall, BLUE, emblem(self._listed.key))
        headline = [Span(f"  {inert(self._headline)}"[:WIDTH], WHITE)]
        invitation = [Span(f"  {self._invitation}", CYAN)]
        return Page(title, hall, [*head, headline, *_drawn(self._section, spell), invitation])

    def html(self) -> str:
        if self._section is None:
            return ""
        table: str = macros(_TEMPLATE).table(bracket_of(self._section, (0, 0)))
        return table

    def data(self) -> dict[str, Any]:
        section = self._section
        columns, day = (section.columns[:-1], section.last_day) if section else ((), None)
        rounds = [
            {
                "round": round_name(column[0].slot // 2),
                "last_day": day,
                "places": [
                    {"name": at.name, "house": at.is_house, "state": at.state, "score": at.score}
                    for at in column
                ],
            }
            for column in columns
        ]
        return {"invitation": self._invitation, "bracket": rounds}


def _drawn(section: Section, spell: Callable[[str], str]) -> list[Row]:
    columns = tuple(
        tuple(replace(each, name=inert(spell(each.name))) for each in column)
        for column in section.columns
    )
    canvas = Canvas(Look(BLUE, mono=False, charset="cp437"))
    draw_box(canvas, (0, 0), (WIDTH, BRACKET_ROWS))
    bracket_of(replace(section, columns=columns), (2, 0)).draw(canvas)
    return [_row(list(unpacked(row))) for row in rows_of(composed([canvas.strips]))[:BRACKET_ROWS]]


def _row(cells: list[Cell]) -> Row:
    row = []
    for (ink, paper), run in groupby(cells[:WIDTH], lambda cell: cell[1:]):
        text = "".join(glyph for glyph, _, _ in run)
        row.append(Span(text, ink, paper, plain=text.translate(_IN_ASCII)))
    return row
