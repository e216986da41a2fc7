"""Dudo's one question. Every move ends with Enter, so that no key pressed twice makes another."""

import re

from door.base.text import counted
from door.tables.games.dudo_words import TYPED_BID, face_name, number, said, typed_bid
from door.tables.question import Question
from door.ui.prompt import BidRange, Choice, Prompt
from engine.dice import FACES
from engine.dudo.odds import held, unseen
from engine.game import View
from engine.games.dudo import WILD, Bid, DudoTable, least_dice
from engine.moves import IllegalMove

_CALLS = {"l": "liar", "liar": "liar", "dudo": "liar", "e": "exact", "exact": "exact"}
_MOVES = "|".join((TYPED_BID, *_CALLS, r"\+"))
_EXAMPLE = Choice("4 5", "is four fives", "note", touch_label="")
_LEAST = Choice("+", "least", "word", id="least", guarded=True, touch_label="")
_FACE_ALONE = re.compile("([1-6])s")  # what a browser sends as a face is tapped


def bid_question(view: View[DudoTable]) -> Question:
    table = view.table

    def read(typed: str) -> str:
        if move := _move_in(typed, table):
            return move if isinstance(move, str) else move.move
        if typed == _LEAST.key:
            raise IllegalMove("No bid is higher than that one, so call liar.")
        raise IllegalMove("A bid is how many dice, and then the face: 4 5 is four fives.")

    return Question(_prompt(view), read)


def _move_in(typed: str, table: DudoTable) -> Bid | str | None:
    if typed in (_LEAST.key, _LEAST.id):
        return next(iter(table.raises), None)
    return _CALLS.get(typed.strip().lower()) or typed_bid(typed)


def _prompt(view: View[DudoTable]) -> Prompt:
    table = view.table
    calls = tuple(Choice(call[0], call, "word", id=call, guarded=True) for call in table.calls)
    if not table.raises:
        label = "No bid is higher. Your call"
        return Prompt(f"{label}, then Enter:", calls, "bid", touch_label=f"{label}:", moves=_MOVES)
    return Prompt(
        f"Your bid (+ is {said(table.raises[0])}), then Enter:",
        (_EXAMPLE, _LEAST, *calls),
        entry="bid",
        touch_label="Your bid: pick a face.",
        is_routine=True,
        moves=_MOVES,
        bids=tuple(_range_of(face, least, view) for face, least in least_bids(table) if least),
    )


def least_bids(table: DudoTable) -> list[tuple[int, int]]:
    """Each face, with the fewest of it that may be bid: 0 if none may."""
    least = ((face, least_dice(face, table.bid, table.is_palifico) or 0) for face in FACES)
    return [(face, dice if dice <= sum(table.counts) else 0) for face, dice in least]


def _range_of(face: int, least: int, view: View[DudoTable]) -> BidRange:
    table = view.table
    one_in = 6 if table.is_palifico or face == WILD else 3
    likely = held(view, face) + unseen(view) // one_in
    names = face_name(face, 1), face_name(face)
    return BidRange(face, names, least, sum(table.counts), max(least, likely))


def preview(typed: str, view: View[DudoTable]) -> tuple[str, int | None]:
    """What the line so far would do; and the face that it names, if that may be bid."""
    table = view.table
    if found := _FACE_ALONE.fullmatch(typed):
        face = int(found[1])
        return f"You hold {said(Bid(held(view, face), face))}", face
    match _move_in(typed, table):
        case str(call) if call in table.calls and table.bid:
            return f"Call {call} on {said(table.bid)}?", table.bid.face
        case Bid(_, face) as bid if bid in table.raises:
            own = held(view, face)
            return f"{said(bid).capitalize()}? You hold {number(own) if own else 'none'}", face
        case Bid(dice, face) if face in FACES:
            return _why_not(dice, face, table), None
    return "", None


def _why_not(dice: int, face: int, table: DudoTable) -> str:
    least = dict(least_bids(table))[face]
    if not least:
        return f"You cannot bid {face_name(face)} now"
    if dice < least:
        return f"Too few: at least {said(Bid(least, face))}"
    return f"Too many: the table has {counted(sum(table.counts), 'die', 'dice')}"
