"""A finished round, gone over: the mistakes, and how much of the result was luck."""

from collections.abc import Collection, Generator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.advisors import advisor_of
from engine.advisors.judges import Judge, Verdict
from engine.game import View
from engine.moves import without_takebacks
from engine.record import MalformedRecord, Record
from engine.round import before_each_move, restore
from engine.tables import notice_changes


class Mistake(Struct, frozen=True):
    view: View[Any]  # before the move
    move: str
    better: str
    cost: int  # in hundredths, and at least one


class Ungraded(Struct, frozen=True):
    view: View[Any]
    move: str
    guess: str  # the move that looks best, which may be the same


class Review(Struct, frozen=True):
    """Amounts are hundredths of `unit`, and par + luck + skill == result."""

    unit: Literal["dollars", "points"]
    result: int
    par: int  # the expectation at the start
    luck: int  # what the rolls changed
    skill: int  # what the choices changed, the other seats' included
    choices: int  # this seat's, where there was more than one thing to do
    best_choices: int
    mistakes: list[Mistake]  # costliest first
    exact: bool  # false unless it is solved for so many seats: its whole result stands as luck
    ungraded: list[Ungraded]  # further choices of this seat's, at which the best move is not known
    unchosen: int  # how many more were made for it


def review(
    record: Record, seat: int = 0, unchosen: Collection[int] = ()
) -> Generator[None, None, Review]:
    """Yields after each small piece of work, so that the caller can serve others in between.

    `unchosen` holds the index of each move that was made for the seat, which is not graded.
    """
    finished = restore(record)
    if not finished.over:
        raise MalformedRecord("the round is not finished, so it cannot be reviewed")
    if seat not in range(finished.game.seats):
        raise ValueError(f"this round has no seat {seat}")
    judge = advisor_of(record.game).judge(finished.view(seat))
    record = replace(record, moves=without_takebacks(record.moves))
    yield
    weighed = []
    for played, move in before_each_move(record):
        yield
        notice_changes()
        view = played.view(seat)
        weighed.append((view, move, judge.weigh(view, move)))
    chosen = [each for index, each in enumerate(weighed) if index not in unchosen]
    mistakes = [
        Mistake(view, move, verdict.better, max(1, _hundredths(verdict.cost)))
        for view, move, verdict in chosen
        if verdict.better
    ]
    verdicts = [verdict for _, _, verdict in weighed]
    choices = sum(verdict.counts for _, _, verdict in chosen)
    ungraded = [Ungraded(view, move, each.guess) for view, move, each in chosen if each.guess]
    every_choice = sum(each.counts or bool(each.guess) for each in verdicts)
    return Review(
        judge.unit,
        *_split(judge, verdicts),
        choices=choices,
        best_choices=choices - len(mistakes),
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.cost),
        exact=judge.is_exact(),
        ungraded=ungraded,
        unchosen=every_choice - choices - len(ungraded),
    )


def _split(judge: Judge, verdicts: list[Verdict]) -> tuple[int, int, int, int]:
    """The result, and the par, luck and skill that add up to it."""
    result = judge.result()
    if not judge.is_exact():
        return _hundredths(result), 0, _hundredths(result), 0
    expected = par = judge.par()
    luck = skill = 0.0
    for verdict in verdicts:
        luck += verdict.before - expected  # only rolls lie between two moves
        skill += verdict.after - verdict.before
        expected = verdict.after
    unplayed = judge.unplayed(expected)
    luck += result + unplayed - expected
    parts = [_hundredths(part) for part in (result, par - unplayed, luck, skill)]
    rounding = parts[0] - sum(parts[1:])
    assert abs(rounding) <= 1
    return parts[0], parts[1], parts[2] + rounding, parts[3]


def _hundredths(amount: float) -> int:
    return round(100 * amount)
