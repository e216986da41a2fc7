"""Taking a round off the queue, and keeping what it does to its players' ratings."""

import json
from typing import TYPE_CHECKING

from msgspec import Struct

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.ratings.store import grades, mistakes, outcomes, queue, standings
from door.features.ratings.store.grades import KeptGrade
from door.features.scores.store.stats import LIVE

if TYPE_CHECKING:
    from engine.grade import Grade

_TITLES_OPEN = 86400  # seconds after a season's end in which its last rounds may yet be graded


class Waiting(Struct, frozen=True):
    row: RoundRow
    hints: list[int] | None  # the moves that were hinted; None if it was not noted which

    @property
    def kind(self) -> str:
        """Of the rating that it counts for."""
        return LIVE if self.row.kind == "live" else self.row.game

    @property
    def is_by_choices(self) -> bool:
        return standings.is_by_choices(self.kind)


def waiting(tx: Tx, round_id: int) -> Waiting | None:
    if (row := rows.get(tx, round_id)) is None:
        return None
    if row.unaided is None:
        return Waiting(row, [])
    hints = tx.value("SELECT hints FROM rounds WHERE id = ?", round_id)
    return Waiting(row, json.loads(hints) if hints else None)


def keep(tx: Tx, graded: Waiting, grade: "Grade | None", score: float | None) -> None:
    """With the grade of its choices, or seat 0's score. One that has changed since stays queued."""
    row = graded.row
    if waiting(tx, row.id) != graded or not queue.remove(tx, row.id):
        return
    replace_marks(tx, graded, grade, score)
    ended = tx.value("SELECT ended FROM seasons WHERE id = ?", row.season)
    if ended is not None and row.moved <= ended and tx.now < ended + _TITLES_OPEN:
        standings.crown(tx, row.season, graded.kind)


def replace_marks(tx: Tx, graded: Waiting, grade: "Grade | None", score: float | None) -> None:
    """With neither a grade nor a score, the round then counts for nothing."""
    row = graded.row
    if graded.is_by_choices and row.player0 is not None:
        grades.keep(tx, row, _totals(grade))
        mistakes.keep(
            tx, row, grade.mistakes[: mistakes.KEPT] if grade and row.state != "open" else []
        )
    elif graded.kind in standings.kinds():
        outcomes.keep(tx, row, score)


def _totals(grade: "Grade | None") -> KeptGrade | None:
    if grade is None or grade.rating is None:
        return None
    return KeptGrade(
        grade.choices, grade.best, grade.cost, grade.counted, grade.charge, grade.rating
    )
