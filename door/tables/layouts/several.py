"""What any table of more than two has: the list of its seats, its high die, and its last one in."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from door.base.text import ordinal, shortened
from door.tables.layouts.duel import DICE_X, MY_ROW, PANEL_X, SIDE_PANEL, THEIR_ROW, middle_line
from door.tables.screen import Moment, last_roll
from door.tables.seats import SHORT_NAME, Seats
from door.ui.drawing.boxes import TOP
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.seat_list import SeatLine, SeatList, State, TableTalk
from engine.dice import Dice
from engine.game import Event, View

LIST_ROWS = 12
_HIGH_DIE_PITCH = 18


class Holding(Struct, frozen=True):
    """What a game says of one seat."""

    summary: str = ""  # in words
    figure: str = ""  # in a few figures
    dice: Dice = ()  # which a terminal shows in place of the words
    worth: Any = None  # compares higher for the leader; None while it cannot lead


def seat_list(
    seats: Seats,
    now: Moment[Any],
    holdings: Sequence[Holding],
    *,
    out_as: str = "out",
    rows: int = LIST_ROWS,
    card_shown: int | None = None,
) -> list[Part]:
    """The side panel. `out_as` is the word for a seat that the rules have put out."""
    lines = seat_lines(seats, now, holdings, out_as=out_as, card_shown=card_shown)
    parts: list[Part] = [SIDE_PANEL, SeatList((PANEL_X, TOP), rows, lines, now.view.over)]
    if now.talk and rows == LIST_ROWS and (who := seats.sitters[now.speaker].character):
        name = shortened(seats.name(now.speaker), SHORT_NAME)
        parts.append(TableTalk((PANEL_X, TOP + LIST_ROWS), name, who.face, now.talk))
    return parts


def seat_lines(
    seats: Seats,
    now: Moment[Any],
    holdings: Sequence[Holding],
    *,
    out_as: str = "out",
    card_shown: int | None = None,
) -> tuple[SeatLine, ...]:
    view, ahead, mover = now.view, leaders(now.view, holdings), _mover(now)
    lines = []
    for seat, (sitter, holding) in enumerate(zip(seats.sitters, holdings, strict=True)):
        state, note = _standing(view, seat, ahead, out_as)
        note = "to move" if seat == mover else note
        line = SeatLine(
            name=sitter.name,
            face=sitter.character.face if sitter.character else "",
            dice=holding.dice,
            summary=holding.summary or ("" if note else "yet to play"),
            figure=holding.figure,
            note=note,
            state=state,
            is_mine=seats.is_callers(seat),
            is_to_move=seat == mover,
            is_away=sitter.is_away and state != "left",
            key="" if card_shown is None else card_key(seat),
            is_shown=seat == card_shown,
        )
        lines.append(line)
    return tuple(lines)


def card_key(seat: int) -> str:
    return f"={seat + 1}"


def leaders(view: View[Any], holdings: Sequence[Holding], but: int | None = None) -> list[int]:
    worths = {seat: holdings[seat].worth for seat in view.still_in if seat != but}
    best = max((worth for worth in worths.values() if worth is not None), default=None)
    return [seat for seat, worth in worths.items() if worth is not None and worth == best]


def _mover(now: Moment[Any]) -> int | None:
    """Nobody, until it is known who goes first."""
    roll = last_roll(now.dice)
    if roll is None or (roll.kind == "highdie" and (now.tumble or now.view.first is None)):
        return None
    return roll.seat if now.tumble else now.view.active


def _standing(view: View[Any], seat: int, ahead: list[int], out_as: str) -> tuple[State, str]:
    if seat in view.gone:
        return "left", "left"
    if seat in view.out:
        return "out", out_as
    if view.over:
        return "won" if seat in view.winners else "", ordinal(view.places[seat])
    return ("ahead", "leads") if seat in ahead else ("", "")


def high_die(seats: Seats, roll: Event, tumble: int) -> list[Part]:
    """The die of each seat that is still rolling for it, in two rows."""
    rolling = [seat for seat, die in enumerate(roll.dice) if die]
    across = (len(rolling) + 1) // 2
    parts: list[Part] = [middle_line("The highest die goes first")]
    for index, seat in enumerate(rolling):
        row, column = divmod(index, across)
        at = DICE_X + column * _HIGH_DIE_PITCH, (THEIR_ROW, MY_ROW)[row]
        name = seats.sitters[seat].name
        label = (name if seats.has_room else shortened(name, _HIGH_DIE_PITCH - 3),)
        falling = (0,) if tumble else ()
        parts.append(Hand(at, (roll.dice[seat],), label=label, rolling=falling, tumble=tumble))
    return parts


def last_one_in(view: View[Any], went_out: str = "is out") -> str:
    """The reason for a result, if it is that only one seat is left."""
    if len(view.still_in) > 1:
        return ""
    if not set(view.out) - set(view.gone):
        return "Everyone else has left the table."
    return f"Everyone else {went_out}{', or has left' if view.gone else ''}."
