"""Opening and closing each day's Daily."""

from door.base.text import time_left
from door.core import events
from door.core.deadlines import Deadline, feature_deadlines
from door.db.tx import Tx
from door.features.daily.store import daily


@events.is_behind.handler
def _is_behind(tx: Tx) -> bool:
    return bool(daily.unopened(tx) or daily.due_to_close(tx))


@events.time_passed.handler
def _turn(tx: Tx) -> None:
    daily.turn(tx)


@events.day_ahead.handler
def _day_ahead(tx: Tx) -> str | None:
    """In a league its day is UTC's, which can turn when the hall's does not."""
    day: str | None = tx.value("SELECT max(day) FROM dailies WHERE day > ?", daily.today(tx))
    return day


@feature_deadlines.handler
def _deadlines(tx: Tx, player: int) -> list[Deadline]:
    day = daily.for_player(tx, player).day
    attempt = daily.attempt(tx, player, day)
    if not (attempt and attempt.state == "open"):
        return []
    left = daily.ends(tx, day) + daily.GRACE - tx.now
    warning = f"Finish your Daily card within {time_left(left)}, or it lapses."
    return [Deadline("daily", left, warning, is_pressing=left < 3600)]
