"""Moving the cup on as days pass. Most arrivals find nothing due, and load no more of it."""

from door.base.text import time_left
from door.core import events
from door.core.deadlines import Deadline, feature_deadlines
from door.core.hall import hall as running
from door.core.hall.hall import Hall
from door.db.tx import Tx


@events.is_behind.handler
def _is_behind(tx: Tx) -> bool:
    sql = "SELECT 1 FROM cups WHERE state = 'open' AND turned < (SELECT day FROM hall)"
    return bool(tx.value(sql))


@events.time_passed.handler
def _turn(tx: Tx) -> None:
    if _is_behind(tx) or tx.value("SELECT 1 FROM cup_entries LIMIT 1"):
        from door.features.cup.store import turning

        turning.turn(tx)


@feature_deadlines.handler
def _deadlines(tx: Tx, player: int) -> list[Deadline]:
    from door.features.cup.store import cards

    if not (card := cards.to_play(tx, player)):
        return []
    left = cards.closes_at(tx, card) - tx.now
    warning = f"Fill your cup card within {time_left(left)}, or it is a forfeit."
    return [Deadline("cup", left, warning, is_pressing=left < 3600)]


@running.hall_tended.handler
def _wake(hall: Hall) -> None:
    from door.features.cup.service.solving import solver_of

    solver_of(hall).chore.wake()


@running.hall_closing.handler
async def _hurry(hall: Hall) -> None:
    from door.features.cup.service.solving import solver_of

    await solver_of(hall).hurry()
