"""What is on a Farkle table: the race, the outlook for the turn, and the dice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from door.base.text import listed
from door.tables.games.farkle_questions import BANK, ROLL, keys_of
from door.tables.games.farkle_words import named, risk_of, so_many_dice
from door.tables.layouts.several import Holding, seat_lines
from door.tables.screen import Moment, falling, last_roll
from door.tables.seats import Seats
from door.ui.colours import PINK, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.drawing.dice import ABSENT
from door.ui.parts.dice import Hand
from door.ui.parts.part import Panel, Part
from door.ui.parts.race import Lane, LastTurn, Race
from door.ui.parts.turn_points import Gamble, Outlook, ScoringTable, TurnNews
from door.ui.spans import Spans
from engine.dice import Dice
from engine.game import View
from engine.games.farkle import (
    ALL_DICE,
    GOAL,
    RUN,
    THREE_PAIRS,
    FarkleTable,
    at,
    best_score,
    score,
    scoring_places,
)
from engine.solvers.farkle_odds import farkle_chance, left_to_roll, legal_keeps

LEFT = 2
MIDDLE = LEFT, 9
_NO_DICE = Hand((LEFT, 13), (ABSENT,) * ALL_DICE, pitch=10, marks_to="keep")
_SCORES = ScoringTable(
    (63, 11),
    15,
    (
        ("Each 1", f"{score((1,))}"),
        ("Each 5", f"{score((5,))}"),
        *((f"Three {face}s", f"{score((face,) * 3)}") for face in (1, 4)),
        ("Four alike", "x2"),
        ("1 to 6", f"{RUN}"),
        ("3 pairs", f"{THREE_PAIRS}"),
        ("To win", f"{GOAL}"),
    ),
)
SCORING = Panel(_SCORES.at, (_SCORES.width, len(_SCORES.rows)), region="side"), _SCORES


def race(seats: Seats, now: Moment[FarkleTable]) -> Race:
    view, table = now.view, now.view.table
    lines = seat_lines(seats, now, [Holding(worth=total or None) for total in table.totals])
    is_mid_turn = view.ask == "keep" or any(last.kind == "keep" for last in view.events[-1:])
    in_hand = table.points + best_score(table.dice) if is_mid_turn else 0
    # The roller stays marked for as long as their dice are on the table.
    mover = now.dice.table.roller if last_roll(now.dice) and not view.over else None
    lanes = tuple(
        Lane(
            replace(line, is_to_move=seat == mover),
            table.totals[seat],
            in_hand if seat == table.roller else 0,
            _last_turns(view, seat, seats.is_callers(seat)),
        )
        for seat, line in enumerate(lines)
    )
    return Race((LEFT, TOP), GOAL, lanes, view.over)


def _last_turns(view: View[FarkleTable], seat: int, is_callers: bool) -> tuple[LastTurn, ...]:
    """A first roll that farkles asks the caller nothing, so it must not hide a loss before it."""
    turns = _turns_of(view, seat)
    last = next(turns, None)
    if last and is_callers and not last.points:
        played = next((turn for turn in turns if turn.points), last)
        return (played, last) if played.points < 0 else (last,)
    return (last,) if last else ()


def _turns_of(view: View[FarkleTable], seat: int) -> Iterator[LastTurn]:
    """The latest first."""
    for end, earlier in pairwise(reversed(view.events)):
        if end.seat == seat and end.kind == "farkle":
            yield LastTurn("farkle", -end.amount, earlier.dice)
        elif end.seat == seat and end.kind in ("bank", "goal"):
            yield LastTurn("banked", end.amount)


def outlook(seats: Seats, now: Moment[FarkleTable]) -> Part:
    """Once a turn has begun, and until the round is over."""
    table, last = now.dice.table, now.dice.events[-1]
    if now.tumble:
        return _rolling(table.points, len(table.dice))
    if last.kind == "farkle":
        return TurnNews(MIDDLE, f"Farkle -{last.amount:,}" if last.amount else "Farkle", "bad")
    if last.kind == "bank":
        return TurnNews(MIDDLE, f"Banked {last.amount:,}", "good")
    if not table.dice:
        return _rolling(table.points, ALL_DICE - sum(map(len, table.aside)) or ALL_DICE)
    shown = _choice(table.dice, table.points, table.totals[table.roller])
    if not _is_asked(seats, now):
        return replace(shown, say="")
    keys = BANK.key.upper(), ROLL.key.upper()
    return replace(shown, picked=keys_of(now.marked), keys=keys)


def _is_asked(seats: Seats, now: Moment[FarkleTable]) -> bool:
    return now.view.turn is not None and seats.is_you(now.view.turn) and not now.tumble


def _rolling(points: int, count: int) -> Outlook:
    move = f"Rolling {so_many_dice(count)}"
    gamble = Gamble("", move, _risk(points, count), farkle_chance(count))
    return Outlook(MIDDLE, points, ("", ""), (gamble,))


def _risk(points: int, count: int) -> str:
    losing = f", losing {points:,}" if points else ""
    return f"{risk_of(count)} farkle{losing}"


@lru_cache(maxsize=256)
def _choice(dice: Dice, points: int, total: int) -> Outlook:
    gambles = []
    for kept in legal_keeps(dice):
        worth, count = score(at(dice, kept)), left_to_roll(dice, kept)
        move = f"Keep {worth:,}, roll {so_many_dice(count)}"
        risk = _risk(points + worth, count)
        gambles.append(Gamble(keys_of(kept), move, risk, farkle_chance(count)))
    to_bank = points + best_score(dice)
    return Outlook(
        MIDDLE,
        points,
        (f"Bank {to_bank:,}", f"makes {total + to_bank:,}"),
        tuple(gambles),
        refusal=("Not all of those score.", "Alone, only 1s and 5s do."),
        say=_by_ear(dice),
    )


def _by_ear(dice: Dice) -> str:
    kept = scoring_places(dice)
    count = left_to_roll(dice, kept)
    scoring = f"{named(at(dice, kept)).capitalize()} for {best_score(dice):,}"
    if len(kept) == len(dice):
        return f"{scoring}, and hot dice. Rolling all six risks a farkle at {risk_of(count)}."
    where = f"position{'s' * (len(kept) > 1)} {listed(keys_of(kept))}"
    return f"{scoring}, in {where}. Rolling the other {count} risks a farkle at {risk_of(count)}."


def hand(seats: Seats, now: Moment[FarkleTable]) -> Hand:
    table = now.dice.table
    if not last_roll(now.dice):
        return _NO_DICE
    scoring = scoring_places(table.dice)
    is_mine = _is_asked(seats, now)
    is_banked = now.view.events[-1].kind in ("bank", "goal") and not now.tumble
    idle = tuple(place for place in range(len(table.dice)) if place not in scoring)
    return replace(
        _NO_DICE,
        faces=table.dice,
        aside=tuple(face for kept in table.aside for face in sorted(kept)),
        label=_label(seats, now),
        keys=keys_of(tuple(range(len(table.dice)))) if is_mine else "",
        marked=now.marked if is_mine else scoring if is_banked else (),
        idle=() if now.tumble else idle,
        rolling=falling(now),
        tumble=now.tumble,
    )


def _label(seats: Seats, now: Moment[FarkleTable]) -> Spans:
    table = now.dice.table
    name = seats.name(table.roller)
    if not table.points and seats.is_you(table.roller) and not now.view.over:
        name = "New turn"
    if now.tumble or not table.dice:
        return (name,)
    if not (worth := best_score(table.dice)):
        return f"{name}: ", ("nothing scores", PINK)
    scoring = f"{name}: {named(at(table.dice, scoring_places(table.dice)))} = {worth:,}"
    return (scoring, (", hot dice!", YELLOW)) if score(table.dice) and now.view.ask else (scoring,)
