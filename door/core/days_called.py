"""The days on which somebody called. No other day counts towards a forfeit."""

from datetime import date, timedelta

from door.db.tx import Tx


def note_call(tx: Tx) -> None:
    tx.run("INSERT OR REPLACE INTO days_called VALUES (?, ?)", tx.today, tx.now)


def forget(tx: Tx) -> None:
    """Every move and challenge then has its whole time again."""
    tx.run("DELETE FROM days_called")


def any_between(tx: Tx, first: date, last: date) -> bool:
    sql = "SELECT 1 FROM days_called WHERE day BETWEEN ? AND ? LIMIT 1"
    return bool(tx.value(sql, first.isoformat(), last.isoformat()))


def seconds_left(tx: Tx, allowed: float, since: float, until: float) -> float:
    """Of the time that was `allowed` from `since`, when only those days have used any of it."""
    left, today = allowed - _counted(tx, since, until), date.fromisoformat(tx.today)
    if any_between(tx, today - timedelta(1), today - timedelta(1)):
        return left
    # The hall may have been down since its last call, so whoever had time then has all of today.
    sql = "SELECT last_call FROM days_called WHERE day < ? ORDER BY day DESC LIMIT 1"
    had_time = _counted(tx, since, min(until, tx.value(sql, tx.today) or 0)) < allowed
    return max(left, tx.end_of(today) - tx.now) if had_time else left


def _counted(tx: Tx, since: float, until: float) -> float:
    sql = "SELECT day FROM days_called WHERE day >= date(?, 'unixepoch', '-1 day')"
    days = [date.fromisoformat(day) for (day,) in tx.rows(sql, since)]
    return sum(max(0, min(until, tx.end_of(day)) - max(since, tx.start_of(day))) for day in days)
