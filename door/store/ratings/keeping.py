"""Taking a round off the queue, and keeping what it does to its players' ratings."""

import json
from typing import TYPE_CHECKING

from msgspec import Struct

from door.store.db.tx import Tx
from door.store.ratings import grades, queue, slips
from door.store.ratings.grades import KeptGrade
from door.store.rounds import rows
from door.store.rounds.rows import RoundRow
from engine.games import GAMES
from engine.rating import ByChoices

if TYPE_CHECKING:
    from engine.rating.grade import Grade


class Waiting(Struct, frozen=True):
    row: RoundRow
    hints: list[int] | None  # the moves that were hinted; None if it was not noted which

    @property
    def is_by_choices(self) -> bool:
        return self.row.kind != "live" and isinstance(GAMES[self.row.game].rated_by, ByChoices)


def waiting(tx: Tx, round_id: int) -> Waiting | None:
    if (row := rows.get(tx, round_id)) is None:
        return None
    if row.unaided is None:
        return Waiting(row, [])
    hints = tx.value("SELECT hints FROM rounds WHERE id = ?", round_id)
    return Waiting(row, json.loads(hints) if hints else None)


def keep(tx: Tx, graded: Waiting, grade: "Grade | None") -> None:
    """A round that has changed meanwhile stays on the queue."""
    row = graded.row
    if waiting(tx, row.id) != graded or not queue.remove(tx, row.id):
        return
    if graded.is_by_choices and row.player0 is not None:
        grades.keep(tx, row, _totals(grade))
        slips.keep(tx, row, grade.slips[: slips.KEPT] if grade and row.state != "open" else [])


def leave_out(tx: Tx, round_id: int) -> None:
    """For a round that has just been voided."""
    queue.add(tx, round_id)
    if void := waiting(tx, round_id):
        keep(tx, void, None)


def merge(tx: Tx, old: int, kept: int) -> None:
    """The two players' rounds are rated as one player's."""
    for table in ("grades", "slips"):
        tx.run(f"UPDATE {table} SET player = ? WHERE player = ?", kept, old)
    for key, game in GAMES.items():
        if isinstance(game.rated_by, ByChoices):
            grades.rate(tx, kept, key, since=0)
            slips.trim(tx, kept, key)


def _totals(grade: "Grade | None") -> KeptGrade | None:
    if grade is None or grade.rating is None:
        return None
    return KeptGrade(
        grade.choices, grade.best, grade.cost, grade.counted, grade.charge, grade.rating
    )
