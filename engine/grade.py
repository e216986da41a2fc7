"""Grading one seat's choices in a round, finished or not. The dice play no part.

A choice that is dodged, by a hint or by leaving, is charged as the worst move there and is not
counted among the choices made. So no way of dodging can do better than any way of choosing.

Among more than two seats, a choice is graded only where the best move is known exactly.
"""

from collections.abc import Collection, Generator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.advisors import advisor_of
from engine.advisors.judges import Judge, leaver
from engine.game import BETTING, View
from engine.rating import ByChoices
from engine.rating.scale import skill_rating
from engine.record import MalformedRecord, Record
from engine.round import Round, before_each_move, restore, run_to_end


class GradedChoice(Struct, frozen=True):
    """Amounts are per $1, or in points."""

    position: Record  # the round up to here; it holds the other seat's dice too
    view: View[Any]  # what the seat saw
    move: str  # empty if the choice was dodged and no move has followed
    best: str
    cost: float  # the expectation that the move gave away; 0 if it was as good as the best
    charge: float  # what the rating takes it for: the cost, unless it was dodged
    dodged: bool

    @property
    def index(self) -> int:
        """Its place among the record's moves."""
        return len(self.position.moves)


class Grade(Struct, frozen=True):
    graded: list[GradedChoice]  # in the order of play
    choices: int  # moves made where there was more than one thing to do, and none was forced
    best: int  # how many of those gave nothing away
    cost: float
    counted: int  # the choices that were not dodged
    charge: float
    rating: int | None  # what this round alone would earn; None unless every choice is graded
    ungraded: int = 0  # the choices at which the best move is not known

    @property
    def mistakes(self) -> list[GradedChoice]:
        """The seat's own mistakes, costliest first."""
        made = (choice for choice in self.graded if choice.cost and not choice.dodged)
        return sorted(made, key=lambda choice: -choice.cost)


def grade(record: Record, seat: int = 0, dodged: Collection[int] = ()) -> Grade:
    """`dodged` holds the index of each move that was hinted, or that was due and never made."""
    return run_to_end(grading(record, seat, dodged))


def grading(
    record: Record, seat: int = 0, dodged: Collection[int] = ()
) -> Generator[None, None, Grade]:
    """As `grade`, but yields after each move, so that the caller can serve others in between."""
    end = restore(record)
    if seat not in range(end.game.seats):
        raise ValueError(f"this round has no seat {seat}")
    if not end.game.is_solved:
        return _summed([], None)
    judge = advisor_of(record.game).judge(end.view(seat))
    graded, ungraded = [], 0
    for index, (played, move) in enumerate(before_each_move(end.record())):
        yield
        graded.append(_graded(judge, played, move, is_dodged=index in dodged))
        if not judge.is_exact():
            ungraded += bool(judge.weigh(played.view(seat), move).guess)
    if len(end.moves) in dodged and end.turn == seat:
        graded.append(_graded(judge, end, "", is_dodged=True))
    scale = end.game.rated_by if isinstance(end.game.rated_by, ByChoices) else None
    found = _summed([choice for choice in graded if choice], scale if judge.is_exact() else None)
    return replace(found, ungraded=ungraded)


def summary(played: Round) -> dict[str, Any]:
    """What the `review` command says of a round."""
    if not played.over:
        raise MalformedRecord("the round is not finished, so it cannot be reviewed")
    found = grade(played.record())
    return {
        "choices": found.choices,
        "best": found.best,
        "cost": found.cost,
        "rating": found.rating,
        **({"ungraded": found.ungraded} if played.game.seats > 2 else {}),
    }


def _graded(judge: Judge, played: Round, move: str, *, is_dodged: bool) -> GradedChoice | None:
    view = played.view(judge.seat)
    if view.ask in BETTING:
        return None
    if (leaving := leaver(view, move)) is not None:
        is_weighed = leaving == judge.seat and judge.weigh(view, move).counts
        return _left(judge, played, move) if is_weighed else None
    advisor = advisor_of(view.game)
    if view.turn != judge.seat or (move and move == played.game.forced_move(view)):
        return None
    if not advisor.is_exact(view) or len(ranked := advisor.rank(view)) < 2:
        return None
    best = ranked[0]
    cost = best.value - advisor.listed_as(move, ranked, view).value if move else 0.0
    charge = best.value - ranked[-1].value if is_dodged else cost
    return GradedChoice(played.record(), view, move, best.move, cost, charge, is_dodged)


def _left(judge: Judge, played: Round, move: str) -> GradedChoice:
    """Leaving gives away all that was still to come, but is charged only for the choice in hand."""
    view = played.view(judge.seat)
    verdict = judge.weigh(view, move)
    cost = max(0.0, verdict.cost / (judge.stake if judge.unit == "dollars" else 1))
    left = GradedChoice(played.record(), view, move, verdict.better or move, cost, 0.0, dodged=True)
    in_hand = _graded(judge, played, "", is_dodged=True)
    return replace(left, charge=in_hand.charge) if in_hand else left


def _summed(graded: list[GradedChoice], scale: ByChoices | None) -> Grade:
    made = [choice for choice in graded if choice.move]
    counted = sum(not choice.dodged for choice in graded)
    charge = sum((choice.charge for choice in graded), 0.0)
    return Grade(
        graded=graded,
        choices=len(made),
        best=sum(not choice.cost for choice in made),
        cost=sum((choice.cost for choice in made), 0.0),
        counted=counted,
        charge=charge,
        rating=skill_rating(scale, charge, counted) if scale and graded else None,
    )
