"""The `cup` bulletin: the last eight places of the bracket, as text, HTML and data."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from door.base.text import inert
from door.features.bulletins.layout import Page, Row, Span, banner, emblem
from door.features.bulletins.templating import macros
from door.features.cup.screens.bracket import bracket_of
from door.features.cup.store.bracket import Section
from door.features.cup.store.summary import Summary
from door.features.scores.lists import CUP_TITLE
from door.ui.canvas import Canvas, Look
from door.ui.cells import WIDTH, Cell, composed, rows_of, unpacked
from door.ui.colours import BLUE, CYAN, WHITE
from door.ui.drawing.boxes import draw_box
from door.ui.parts.bracket import BRACKET_ROWS
from engine.cup import round_name

# Not a bar, with which a board's colour codes begin.
_IN_ASCII = str.maketrans("─│┐┘├█▀▄", "-:+++   ")


def cup_page(cup: Summary, last_eight: Section, hall: str, spell: Callable[[str], str]) -> Page:
    hall = inert(hall)
    headline = [Span(f"  {inert(spell(cup.headline))}"[:WIDTH], WHITE)]
    invitation = [Span(f"  {cup.invitation}", CYAN)]
    head = banner(CUP_TITLE, hall, BLUE, emblem("cup"))
    return Page(CUP_TITLE, hall, [*head, headline, *_drawn(last_eight, spell), invitation])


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


def bracket_table(section: Section) -> str:
    table: str = macros(Path(__file__).with_name("cup.html")).table(bracket_of(section, (0, 0)))
    return table


def bracket_data(cup: Summary) -> dict[str, Any]:
    section = cup.last_eight
    columns = zip(section.columns, section.last_days, strict=False) if section else ()
    rounds = [
        {
            "round": round_name(column[0].place // 2),
            "last_day": day,
            "places": [
                {"name": at.name, "house": at.is_house, "state": at.state, "score": at.score}
                for at in column
            ],
        }
        for column, day in columns
    ]
    return {"invitation": cup.invitation, "bracket": rounds}
