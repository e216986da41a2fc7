"""Badges: those that a player holds, and what the rest take."""

from door.base.text import counted
from door.call.reading import FIRST_ROW, MARGIN, ROWS, in_pages
from door.call.sections import Section
from door.core.hall.player import Player
from door.features.badges.catalogue import Badge
from door.features.badges.service import badges_of
from door.features.badges.store import MOST_COUNTED
from door.ui.colours import BLACK, GREY, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, INNER_WIDTH, LEFT, TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Plaque

_COLUMNS = (Column(17, "Badge"), Column(13, "Where", gap=1), Column(43, "For", gap=1))
_ROWS_A_PAGE = ROWS - 2


async def badge_pages(player: Player) -> list[list[Part]]:
    badges = await badges_of(player)
    rows = tuple(map(_row, badges))
    tally = f"{sum(bool(badge.times) for badge in badges)} of {len(badges)} badges"
    return [
        [
            Plaque(((tally, YELLOW),), say=f"You hold {tally}."),
            Panel((LEFT, TOP), (INNER_WIDTH, INNER_HEIGHT)),
            Listing((MARGIN - 2, FIRST_ROW), _COLUMNS, page, on=BLACK),
        ]
        for page in in_pages(rows, _ROWS_A_PAGE)
    ]


def held_section(badges: list[Badge]) -> Section:
    columns = (*_COLUMNS[:2], Column(40, "For", gap=1))
    return Section("Badges.", columns, tuple(_row(badge) for badge in badges if badge.times))


def _row(badge: Badge) -> Row:
    or_more = " or more" if badge.times == MOST_COUNTED else ""
    held = f"earned {counted(badge.times, 'time')}{or_more}" if badge.times else "not yet"
    title = (f"* {badge.title}", YELLOW) if badge.times else (f"- {badge.title}", GREY)
    colour = WHITE if badge.times else GREY
    say = f"{badge.title}, {held}. {badge.where}: {badge.about}."
    return Row((title, (badge.where, colour), (badge.about, colour)), say)
