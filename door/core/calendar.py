"""Turning the day and the season. Whoever writes first does it, so no job need be scheduled.

Every arrival looks, so what is seldom due is loaded only then.
"""

from datetime import date, timedelta

from door.core.admission import bans
from door.core.rounds import clock_tending, settlement
from door.db.tx import Tx
from door.features.daily.store import daily


def hall_day(tx: Tx) -> str:
    """The latest day that the hall has seen; today, unless the clock has been set back."""
    return str(tx.value("SELECT day FROM hall"))


def season_ends(tx: Tx) -> date:
    """The first day of the next season."""
    return (date.fromisoformat(hall_day(tx)).replace(day=28) + timedelta(4)).replace(day=1)


def is_behind(tx: Tx) -> bool:
    is_new_day = tx.today > hall_day(tx) or daily.unopened(tx)
    has_closed = daily.due_to_close(tx) or _cup_is_behind(tx)
    return bool(is_new_day or has_closed or settlement.overdue(tx, tx.now) or bans.served(tx))


def catch_up(tx: Tx) -> None:
    """Do all that fell due since anyone last looked, in the order that it fell due."""
    bans.lift_served(tx)
    clock_tending.tend(tx)
    if tx.today > hall_day(tx) or daily.unopened(tx):
        tx.run("UPDATE last_turn SET at = max(at, ?)", tx.now)
    if tx.today > hall_day(tx):
        ends = season_ends(tx)
        tx.run("UPDATE hall SET day = ?", tx.today)
        if tx.today >= ends.isoformat():
            from door.core.seasons import end_season

            settlement.settle_overdue(tx, tx.start_of(ends))
            end_season(tx)
    settlement.settle_overdue(tx, tx.now)
    daily.turn(tx)
    if _cup_is_behind(tx) or tx.value("SELECT 1 FROM cup_entries LIMIT 1"):
        from door.features.cup.store import turning

        turning.turn(tx)


def _cup_is_behind(tx: Tx) -> bool:
    sql = "SELECT 1 FROM cups WHERE state = 'open' AND turned < (SELECT day FROM hall)"
    return bool(tx.value(sql))
