"""Beside Dudo's table: the opponent or the talk, and the last hand or the bids in this one."""

from door.tables.games.dudo_cups import (
    cups_lifted,
    is_playing,
    recap,
)
from door.tables.games.dudo_words import in_short
from door.tables.layouts.duel import (
    NOTES_AT,
    PANEL_X,
    SIDE_PANEL,
    opponent,
    spoken_talk,
)
from door.tables.screen import Moment
from door.tables.seats import Seats
from door.ui.colours import BLACK, GREY, WHITE
from door.ui.drawing.boxes import TOP
from door.ui.parts.cups import LastHand
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH
from door.ui.parts.seat_list import TableTalk
from door.ui.parts.text import Notes
from engine.game import View
from engine.games.dudo import DudoTable, Reveal

LAST_ROW = 18
_TALK_ROWS = 4


def side(seats: Seats, now: Moment[DudoTable]) -> list[Part]:
    if not seats.are_several:
        bottom = LAST_ROW - 1 if now.view.over else LAST_ROW
        notes = _notes(seats, now, NOTES_AT[1], bottom)
        return [SIDE_PANEL, opponent(seats, now.talk), *notes, *spoken_talk(seats, now.talk)]
    top = LAST_ROW + 1 - _TALK_ROWS
    return [SIDE_PANEL, *_notes(seats, now, TOP, top - 1), *_talk(seats, now, top)]


def side_foot(seats: Seats, now: Moment[DudoTable], top: int) -> list[Part]:
    """All that is left of it when everyone's dice take the whole width. Talk covers the bids."""
    panel = Panel((PANEL_X, top), (PORTRAIT_WIDTH, LAST_ROW + 1 - top), region="side")
    talk = _talk(seats, now, top)
    return [panel, *_bids(seats, now.dice, top, LAST_ROW), *((panel, *talk) if talk else ())]


def _notes(seats: Seats, now: Moment[DudoTable], top: int, bottom: int) -> list[Part]:
    view = now.dice
    if shown := _fresh_reveal(seats, view):
        cups = tuple(cup for cup in cups_lifted(seats, view, shown, None) if cup.dice)
        return [LastHand((NOTES_AT[0], top), bottom + 1 - top, cups, recap(seats, view))]
    return _bids(seats, view, top, bottom)


def _fresh_reveal(seats: Seats, view: View[DudoTable]) -> Reveal | None:
    """The last, until the caller has bid again; for one who cannot, until everyone has."""
    table = view.table
    if table.is_lifted or view.over:
        return None
    bidders = {seat for seat, _ in table.bids}
    awaited = {view.seat} if is_playing(seats, view) else set(view.still_in)
    return None if awaited <= bidders else table.last


def _bids(seats: Seats, view: View[DudoTable], top: int, bottom: int) -> list[Part]:
    rows, room = [], bottom - top
    for seat, bid in view.table.bids[-room:]:
        ink = WHITE if seats.is_callers(seat) else GREY
        rows.append(Row(((seats.name(seat), ink), (in_short(bid), ink))))
    columns = Column(8, name="Who"), Column(9, align="right", gap=1, name="Bid")
    x = NOTES_AT[0]
    listing = Listing((x, top + 1), columns, tuple(rows), on=BLACK)
    return [Notes((x, top), "Bids", ()), listing] if rows else []


def _talk(seats: Seats, now: Moment[DudoTable], top: int) -> list[Part]:
    who = seats.sitters[now.speaker].character
    if not (who and now.talk):
        return []
    return [TableTalk((PANEL_X, top), seats.name(now.speaker), who.face, now.talk)]
