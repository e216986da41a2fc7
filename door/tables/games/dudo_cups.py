"""How each seat stands at Dudo, and how a hand ended."""

from door.base.text import listed
from door.tables.games.dudo_words import in_short, number, said
from door.tables.seats import Seats
from door.ui.drawing.cups import Mark
from door.ui.drawing.dice import HIDDEN
from door.ui.parts.cups import Cup, State
from engine.dice import Dice
from engine.game import View
from engine.games.dudo import FULL_CUP, Bid, DudoTable, Reveal, counts_as

UNMARKED: tuple[Mark, ...] = ("",)


def cups_in_play(seats: Seats, view: View[DudoTable]) -> tuple[Cup, ...]:
    table, cups = view.table, []
    bids = dict(table.bids)
    for seat, dice in enumerate(table.counts):
        hand = (table.hands[seat] or (HIDDEN,) * dice) if dice else ()
        is_to_move = view.ask == "bid" and seat == view.turn
        marks = UNMARKED * len(hand)
        standing = _standing(view, seat, is_in=bool(dice))
        cups.append(_cup(seats, seat, hand, marks, bids.get(seat), standing, is_to_move))
    return tuple(cups)


def cups_lifted(
    seats: Seats, view: View[DudoTable], shown: Reveal, counted: int | None
) -> tuple[Cup, ...]:
    """With so many of the dice that count lit; None for all of them, and the result."""
    bids, marks, cups = dict(shown.bids[-1:]), _marks(shown, counted), []
    for seat, hand in enumerate(shown.hands):
        standing = _part_in(shown, seat, counted is None)
        if not hand or (counted is None and view.winner == seat):
            standing = _standing(view, seat, is_in=bool(hand))
        cups.append(_cup(seats, seat, hand, marks[seat], bids.get(seat), standing, False))
    return tuple(cups)


def _marks(shown: Reveal, counted: int | None) -> list[tuple[Mark, ...]]:
    """The count goes seat by seat, and passes over dice only on its way to one that it lights."""
    marks, left = [], shown.found + 1 if counted is None else counted
    for hand in shown.hands:
        row: list[Mark] = []
        for die in hand:
            counts = counts_as(die, shown.bid.face, shown.is_palifico)
            row.append("" if left <= 0 else "counts" if counts else "passed")
            left -= counts
        marks.append(tuple(row))
    return marks


def _standing(view: View[DudoTable], seat: int, *, is_in: bool) -> tuple[State, str]:
    if view.winner == seat:
        return "won", "winner"
    if is_in:
        return "", ""
    return ("out", "out") if seat in view.out else ("left", "left")


def _part_in(shown: Reveal, seat: int, is_counted: bool) -> tuple[State, str]:
    if is_counted and seat == shown.loser:
        return "loses", "lost a die" if len(shown.hands[seat]) > 1 else "out"
    if seat != shown.caller:
        return "", ""
    if is_counted and shown.loser is None:
        return "gains", "won a die" if len(shown.hands[seat]) < FULL_CUP else "spot on"
    return "calls", f"{shown.call.capitalize()}!"


def _cup(
    seats: Seats,
    seat: int,
    dice: Dice,
    marks: tuple[Mark, ...],
    bid: Bid | None,
    standing: tuple[State, str],
    is_to_move: bool,
) -> Cup:
    sitter, (state, note) = seats.sitters[seat], standing
    return Cup(
        name=seats.name(seat),
        face=sitter.character.face if sitter.character else "",
        dice=dice,
        marks=marks,
        bid=(bid.dice, bid.face) if bid else None,
        bid_words=in_short(bid) if bid else "",
        note=note,
        state=state,
        is_mine=seats.is_callers(seat),
        is_to_move=is_to_move,
        is_away=sitter.is_away and bool(dice),
    )


def call_words(seats: Seats, shown: Reveal) -> str:
    return f"{seats.who(shown.caller, 'call')} {shown.call}!"


def result_line(seats: Seats, shown: Reveal) -> str:
    if (loser := shown.loser) is None:
        if len(shown.hands[shown.caller]) == FULL_CUP:
            return f"{seats.who(shown.caller, 'are', 'is')} spot on."
        return f"{seats.who(shown.caller, 'gain')} a die."
    if len(shown.hands[loser]) == 1:
        return f"{seats.who(loser, 'are', 'is')} out."
    return f"{seats.who(loser, 'lose')} a die."


def last_call(seats: Seats, shown: Reveal) -> str:
    """It is always liar, since only two are in."""
    called = f"{'wrongly' if shown.loser == shown.caller else 'rightly'} called"
    found = {0: "were none", 1: "was one"}.get(shown.found, f"were {number(shown.found)}")
    return f"{seats.name(shown.caller)} {called} liar on {said(shown.bid)}: there {found}."


def recap(seats: Seats, view: View[DudoTable]) -> str:
    """Of the last hand, and of any before it that have ended since the caller moved."""
    *before, last = view.table.reveals
    lines = [f"{last.call.capitalize()} on {said(last.bid)}: {last.found} found."]
    lines.append(result_line(seats, last))
    missed: list[Reveal] = []  # the latest first
    earliest = last
    while is_playing(seats, view) and before and not _moved_in(earliest, view.seat):
        earliest = before.pop()
        missed.append(earliest)
    if losers := [seats.name(each.loser) for each in reversed(missed) if each.loser is not None]:
        lines.append(f"Lost one earlier: {listed(losers)}.")
    return " ".join(lines)


def is_playing(seats: Seats, view: View[DudoTable]) -> bool:
    return not seats.watched and view.seat in view.still_in


def _moved_in(shown: Reveal, seat: int) -> bool:
    return seat == shown.caller or seat in dict(shown.bids)
