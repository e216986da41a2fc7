"""The days on which somebody called. No other day counts towards a forfeit."""

import math
from datetime import date, timedelta

from door.store.db.tx import Tx


def note_call(tx: Tx) -> None:
    tx.run("INSERT OR IGNORE INTO days_called VALUES (?)", tx.today)


def any_between(tx: Tx, first: date, last: date) -> bool:
    sql = "SELECT 1 FROM days_called WHERE day BETWEEN ? AND ? LIMIT 1"
    return bool(tx.value(sql, first.isoformat(), last.isoformat()))


def moment_before(tx: Tx, until: float, seconds: float) -> float:
    """When it was so long before `until`, counting only those days."""
    today = date.fromisoformat(tx.today)
    # The hall may have come back only a moment ago, so the first day after a gap counts once over.
    yesterday = today - timedelta(1)
    last = today if any_between(tx, yesterday, yesterday) else yesterday
    sql = "SELECT day FROM days_called WHERE day <= ? ORDER BY day DESC"
    for (text,) in tx.db.execute(sql, (last.isoformat(),)):
        day = date.fromisoformat(text)
        end = min(until, tx.end_of(day))
        counted = max(0, end - tx.start_of(day))
        if counted >= seconds:
            return end - seconds
        seconds -= counted
    return -math.inf
