"""Turning the day and the season. Whoever writes first does it, so no job need be scheduled."""

from door.core import events, seasons
from door.core.admission import bans, mutes
from door.core.rounds import clock_tending, settlement
from door.db.tx import Tx


def is_behind(tx: Tx) -> bool:
    is_due = tx.today > seasons.hall_day(tx) or settlement.overdue(tx, tx.now)
    return bool(is_due or bans.served(tx) or mutes.served(tx) or any(events.is_behind(tx)))


def catch_up(tx: Tx) -> None:
    """Do all that fell due since anyone last looked, in the order that it fell due."""
    bans.lift_served(tx)
    mutes.lift_served(tx)
    clock_tending.tend(tx)
    if tx.today > seasons.hall_day(tx):
        ends = seasons.season_ends(tx)
        note_turn(tx)
        tx.run("UPDATE hall SET day = ?", tx.today)
        if tx.today >= ends.isoformat():
            settlement.settle_overdue(tx, tx.start_of(ends))
            seasons.end_season(tx)
        events.day_turned(tx)
    settlement.settle_overdue(tx, tx.now)
    events.time_passed(tx)


def note_turn(tx: Tx) -> None:
    """A day has begun. By when it did, a clock that was fast is told from a new time zone."""
    tx.run("UPDATE last_turn SET at = max(at, ?)", tx.now)
