"""A finished round, gone over: the mistakes, and how much of the result was luck."""

from collections.abc import Generator, Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.advisors import advisor_of
from engine.advisors.judges import ClaimSeen, Judge
from engine.dice import Dice, from_digits
from engine.game import Roll, View
from engine.moves import without_takebacks
from engine.record import MalformedRecord, Record
from engine.round import Round, restore
from engine.tables import notice_changes


class Mistake(Struct, frozen=True):
    view: View[Any]  # before the move
    move: str
    better: str
    cost: int  # in hundredths, and at least one


class Review(Struct, frozen=True):
    """Amounts are hundredths of `unit`, and par + luck + skill == result."""

    unit: Literal["dollars", "points"]
    result: int
    par: int  # the expectation at the start
    luck: int  # what the rolls changed
    skill: int  # what the choices changed, the other seat's included
    choices: int  # this seat's, where there was more than one thing to do
    best_choices: int
    mistakes: list[Mistake]  # costliest first
    claims: list[ClaimSeen]
    exact: bool  # false in a game that is not solved: its whole result stands as luck


def review(record: Record, seat: int = 0) -> Generator[None, None, Review]:
    """Yields after each small piece of work, so that the caller can serve others in between."""
    finished = restore(record)
    if not finished.over:
        raise MalformedRecord("the round is not finished, so it cannot be reviewed")
    if seat not in range(finished.game.seats):
        raise ValueError(f"this round has no seat {seat}")
    judge = advisor_of(record.game).judge(finished.view(seat))
    record = replace(record, moves=without_takebacks(record.moves))
    yield
    if not judge.is_exact():
        return (yield from _review_claims(record, judge))
    return (yield from _review_choices(record, judge))


def _review_choices(record: Record, judge: Judge) -> Generator[None, None, Review]:
    expected = par = judge.par()
    luck = skill = 0.0
    choices, mistakes = 0, []
    for played, move in _moves(record):
        yield
        notice_changes()
        view = played.view(judge.seat)
        verdict = judge.weigh(view, move)
        luck += verdict.before - expected  # only rolls lie between two moves
        skill += verdict.after - verdict.before
        expected = verdict.after
        choices += verdict.counts
        if verdict.better:
            mistakes.append(Mistake(view, move, verdict.better, max(1, _hundredths(verdict.cost))))
    result, unplayed = judge.result(), judge.unplayed(expected)
    luck += result + unplayed - expected
    parts = [_hundredths(part) for part in (result, par - unplayed, luck, skill)]
    rounding = parts[0] - sum(parts[1:])
    assert abs(rounding) <= 1
    return Review(
        unit=judge.unit,
        result=parts[0],
        par=parts[1],
        luck=parts[2] + rounding,
        skill=parts[3],
        choices=choices,
        best_choices=choices - len(mistakes),
        mistakes=sorted(mistakes, key=lambda mistake: -mistake.cost),
        claims=[],
        exact=True,
    )


def _review_claims(record: Record, judge: Judge) -> Generator[None, None, Review]:
    claims = []
    for played, move in _moves(record):
        yield
        if claim := judge.claim_made(played, move):
            claims.append(claim)
    result = _hundredths(judge.result())
    return Review(judge.unit, result, 0, result, 0, 0, 0, [], claims, exact=False)


def _moves(record: Record) -> Iterator[tuple[Round, str]]:
    """Each move of a sound record, with the round as it stood just before."""
    played = Round(record)

    def recorded(roll: Roll) -> Dice:
        start = played.face_count
        return from_digits(record.faces[start : start + len(roll.places)])

    for move in record.moves:
        played.roll_on(recorded)
        yield played, " ".join(move.split())
        played.move(move)


def _hundredths(amount: float) -> int:
    return round(100 * amount)
