"""Seeing that the hall's calendar is ahead of the clock."""

from datetime import date

from door.core import events, seasons
from door.db.tx import Tx

_DRIFT = 3600  # seconds by which a clock may be put back without remark
_DAY = 86400


def clock_fault(tx: Tx) -> str:
    """A line for the sysop, or nothing if all is well."""
    reached = seasons.hall_day(tx)
    try:
        days = (date.fromisoformat(reached) - date.fromisoformat(tx.today)).days
    except ValueError:
        return "The hall's calendar has no date. Restore a backup."
    ahead = max(filter(None, events.day_ahead(tx)), default="")
    if days <= 0 and not ahead:
        return ""
    # A day ahead, with nothing dated in the future, is only a change of time zone.
    if days <= 1 and _latest_moment(tx) <= tx.now + _DRIFT:
        return ""
    if days <= 0:
        reached = ahead
    return (
        f"The clock says {tx.today}, but the hall has already seen {reached}, and until then has "
        "no new Daily, top-up or season. If the clock is wrong now, set it. If it was fast "
        "before, run `dicehall sysop fix-clock`."
    )


def clock_is_slow(tx: Tx) -> bool:
    """Whether days of play all lie ahead of this clock, which is then likelier wrong than they."""
    first, last = tx.rows("SELECT min(at), max(at) FROM ledger")[0]
    return first is not None and tx.now < first < last - _DAY


def _latest_moment(tx: Tx) -> float:
    return float(tx.value("SELECT at FROM last_turn") or 0)
