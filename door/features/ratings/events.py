"""Putting rounds in line to be graded, and waking the grader."""

from typing import TYPE_CHECKING

from door.core import events
from door.core.hall import hall as running
from door.core.hall.hall import Hall
from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.ratings.store import queue

if TYPE_CHECKING:
    from door.features.ratings.service import Grader


@events.round_changed.handler
def _round_changed(tx: Tx, row: RoundRow) -> None:
    queue.note(tx, row)


@events.round_abandoned.handler
def _round_abandoned(tx: Tx, row: RoundRow) -> None:
    queue.add(tx, row.id)


@events.day_turned.handler
def _unsettle_the_idle(tx: Tx) -> None:
    from door.features.ratings.store import standings

    standings.unsettle_the_idle(tx)


@events.season_ended.handler
def _name_champions(tx: Tx, season: int, month: str) -> None:
    from door.features.ratings.store import standings

    for kind in standings.kinds():
        standings.crown(tx, season, kind)


@running.round_finished.handler
@running.hall_tended.handler
def _wake(hall: Hall) -> None:
    _grader(hall).wake()


@running.player_left.handler
def _grade_what_is_left_open(hall: Hall, player: int) -> None:
    _grader(hall).wake()


@running.hall_closing.handler
async def _flush(hall: Hall) -> None:
    await _grader(hall).flush()


def _grader(hall: Hall) -> "Grader":
    from door.features.ratings.service import grader_of

    return grader_of(hall)
