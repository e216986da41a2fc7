"""What is on Dudo's table: the cups while the bidding lasts, and then the count."""

from msgspec.structs import replace

from door.tables.games.dudo_cups import (
    UNMARKED,
    call_words,
    cups_in_play,
    cups_lifted,
    result_line,
)
from door.tables.games.dudo_questions import least_bids, preview
from door.tables.games.dudo_side import LAST_ROW, side, side_foot
from door.tables.games.dudo_words import said
from door.tables.layouts.duel import (
    DICE_X,
    FELT_WIDTH,
)
from door.tables.layouts.several import high_die
from door.tables.screen import Moment, last_roll, verdict
from door.tables.seats import Seats
from door.ui.colours import BLACK, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.drawing.cups import Mark
from door.ui.drawing.dice import ABSENT, HIDDEN
from door.ui.parts.bids import StandingBid, Tally
from door.ui.parts.cups import Cup, Cups, OwnDice
from door.ui.parts.dice import spoken
from door.ui.parts.part import At, Part
from door.ui.parts.results import Outcome
from door.ui.parts.text import Text
from door.ui.spans import Spans
from engine.games.dudo import FULL_CUP, WILD, DudoTable, Reveal, counts_as

CALLED, LIFTED = 1, 2  # the steps of a reveal; with each after these, one more die is counted

_LEFT = DICE_X - 1
_MIDDLE, _OWN, _FOOT = (_LEFT, 7), (DICE_X, 13), (_LEFT, 14)
_PALIFICO = "No wilds, and no change of face"


def table_parts(seats: Seats, now: Moment[DudoTable]) -> list[Part]:
    view, roll = now.dice, last_roll(now.dice)
    if roll and roll.kind == "highdie":
        return [*side(seats, now), *high_die(seats, roll, now.tumble)]
    if view.table.is_lifted and view.table.last:
        return _reveal(seats, now, view.table.last)
    cups = cups_in_play(seats, view)
    if seats.are_several and sum(map(bool, view.table.hands)) > 1:  # in a playback
        board = _ending(seats, now, _FOOT) or [_standing_bid(seats, now, _FOOT)]
        return [*_grid(seats, now, cups), *board]
    board = _ending(seats, now, _MIDDLE) or [_standing_bid(seats, now, _MIDDLE)]
    return [*side(seats, now), *_around(seats, now, cups, board)]


def _reveal(seats: Seats, now: Moment[DudoTable], shown: Reveal) -> list[Part]:
    counted_so_far = max(0, now.step - LIFTED) if now.step else None
    cups = cups_lifted(seats, now.dice, shown, counted_so_far)
    if now.step == CALLED:
        cups = _still_covered(cups, now.view.table)
    at = _FOOT if seats.are_several else _MIDDLE
    ending = _ending(seats, now, at)
    tally = Tally(
        at,
        (shown.bid.dice, shown.bid.face),
        heading=call_words(seats, shown),
        shout=f"{shown.call.upper()}!" if now.step == CALLED else "",
        found=shown.found if counted_so_far is None else counted_so_far,
        result="" if now.step else result_line(seats, shown),
        outcome=_outcome(seats, shown),
        is_covered=bool(ending),
    )
    if seats.are_several:
        return [*_grid(seats, now, cups), tally, *ending]
    return [*side(seats, now), *_around(seats, now, cups, [tally, *ending])]


def _still_covered(cups: tuple[Cup, ...], before: DudoTable) -> tuple[Cup, ...]:
    """But for the caller's own, and any that a playback was already showing."""
    return tuple(
        cup
        if cup.is_mine or (hand and not before.is_lifted)
        else replace(cup, dice=(HIDDEN,) * len(cup.dice))
        for cup, hand in zip(cups, before.hands, strict=True)
    )


def _outcome(seats: Seats, shown: Reveal) -> Outcome:
    if seats.is_callers(shown.loser):
        return "lost"
    winner = shown.bidder if shown.loser == shown.caller else shown.caller
    return "won" if seats.is_callers(winner) else "even"


def _ending(seats: Seats, now: Moment[DudoTable], at: At) -> list[Part]:
    x, y = at
    return verdict(now.view, seats, (x, y + 1 if at == _MIDDLE else y), FELT_WIDTH + 1)


def _around(
    seats: Seats, now: Moment[DudoTable], cups: tuple[Cup, ...], board: list[Part]
) -> list[Part]:
    """The others above, in the order of play, and the nearest seat below."""
    others = (*cups[seats.mine + 1 :], *cups[: seats.mine])
    above = Cups((_LEFT, TOP), others, "row" if seats.are_several else "facing", now.tumble)
    return [above, *board, _own_dice(seats, now, cups[seats.mine]), *_palifico(now)]


def _grid(seats: Seats, now: Moment[DudoTable], cups: tuple[Cup, ...]) -> list[Part]:
    dealt_in = tuple(cup for cup in cups if cup.dice)
    return [*side_foot(seats, now, _FOOT[1]), Cups((_LEFT, TOP), dealt_in, "grid", now.tumble)]


def _own_dice(seats: Seats, now: Moment[DudoTable], cup: Cup) -> OwnDice:
    view = now.dice
    draft, face = preview(now.typed, view) if now.typed else ("", None)
    marks: tuple[Mark, ...] = cup.marks
    if face:
        is_palifico = view.table.is_palifico
        marks = tuple("counts" if counts_as(die, face, is_palifico) else "" for die in cup.dice)
    is_known = cup.dice and not cup.is_down
    faces = cup.dice if view.first is not None else ()
    return OwnDice(
        _OWN,
        faces or (ABSENT,) * FULL_CUP,
        label=((draft, YELLOW),) if draft else _label(seats, cup),
        rolling=tuple(range(len(cup.dice))) if now.tumble else (),
        tumble=now.tumble,
        say=f"{seats.whose(seats.mine)} dice: {spoken(cup.dice)}." if is_known else "",
        marks=marks or UNMARKED * FULL_CUP,
        wild=None if view.table.is_palifico else WILD,
    )


def _label(seats: Seats, cup: Cup) -> Spans:
    if cup.is_to_move:
        return ((f"{seats.whose(seats.mine)} turn", YELLOW),)
    name, fact = seats.name(seats.mine), cup.note or (cup.bid_words and f"bid {cup.bid_words}")
    return (f"{name}: ", (fact, YELLOW)) if fact else (name,)


def _palifico(now: Moment[DudoTable]) -> list[Part]:
    if now.view.over or now.dice.table.is_lifted or not now.dice.table.is_palifico:
        return []
    spans = (" PALIFICO ", YELLOW), f" {_PALIFICO} "
    return [Text((_LEFT, LAST_ROW), spans, "", BLACK, FELT_WIDTH + 1)]


def _standing_bid(seats: Seats, now: Moment[DudoTable], at: At) -> StandingBid:
    view, table = now.dice, now.dice.table
    in_play = f"{sum(table.counts)} dice in play{', palifico' * table.is_palifico}"
    is_asked = seats.is_callers(view.turn) and view.ask == "bid" and not now.tumble
    least = tuple(dice for _, dice in least_bids(table)) if is_asked else ()
    if table.bids:
        seat, bid = table.bids[-1]
        heading = seats.who(seat, "bid")
        summary = f"The bid is {seats.of(seat)} {said(bid)}, with {in_play}."
        return StandingBid(at, (bid.dice, bid.face), heading, said(bid), in_play, least, summary)
    if view.ask != "bid" or view.turn is None:
        return StandingBid(at, None, "Bid on all the dice.", "", "Ones are wild.")
    return StandingBid(at, None, seats.who(view.turn, "open"), "no bid yet", in_play, least)
