"""Days running with a full Daily card."""

from datetime import date, timedelta

from msgspec import Struct

from door.db.tx import Tx


class Streak(Struct, frozen=True):
    days: int
    longest: int


def streak_of(tx: Tx, player: int, today: str) -> Streak:
    """Yesterday's streak stands for as long as today's card may still be filled."""
    cards = "FROM rounds WHERE kind = 'daily' AND player0 = ?"
    running: dict[str, int] = {}  # by the day of each full card
    for (day,) in tx.rows(f"SELECT day {cards} AND score IS NOT NULL ORDER BY day", player):
        running[day] = running.get(_eve(day), 0) + 1
    has_ended = tx.value(f"SELECT state != 'open' {cards} AND day = ?", player, today)
    days = running.get(today if has_ended else _eve(today), 0)
    return Streak(days, max(running.values(), default=0))


def _eve(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(1)).isoformat()
