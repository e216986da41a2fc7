"""Days running with a full Daily card. Each card notes its streak, so none is counted twice."""

from datetime import date, timedelta

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db.tx import Tx


class Streak(Struct, frozen=True):
    days: int
    longest: int


def of_player(tx: Tx, player: int, today: str) -> Streak:
    """Yesterday's streak stands for as long as today's card may still be filled."""
    sql = "SELECT state, streak FROM rounds WHERE kind = 'daily' AND day = ? AND player0 = ?"
    state, days = tx.row(sql, today, player) or ("open", None)
    if state == "open":
        days = _on_the_eve(tx, player, today)
    sql = "SELECT max(streak) FROM rounds WHERE player0 = ? AND streak IS NOT NULL"
    return Streak(days or 0, tx.value(sql, player) or 0)


def extend(tx: Tx, row: RoundRow) -> None:
    """For a Daily whose card has just been filled."""
    assert row.player0 is not None and row.day is not None
    days = _on_the_eve(tx, row.player0, row.day) + 1
    tx.run("UPDATE rounds SET streak = ? WHERE id = ?", days, row.id)


def recount(tx: Tx, player: int | None) -> None:
    """After a card has been taken from among the player's, or added to them."""
    for round_id, due in _corrections(tx, player):
        tx.run("UPDATE rounds SET streak = ? WHERE id = ?", due, round_id)


def miscounted(tx: Tx, player: int) -> list[int]:
    return [round_id for round_id, _ in _corrections(tx, player)]


def _corrections(tx: Tx, player: int | None) -> list[tuple[int, int | None]]:
    """Each of the player's Dailies that notes a wrong streak, and the true one."""
    sql = """SELECT id, day, score, streak FROM rounds WHERE kind = 'daily' AND player0 = ?
             ORDER BY day"""
    wrong = []
    streaks: dict[str, int] = {}
    for round_id, day, score, noted in tx.rows(sql, player):
        if score is not None:
            streaks[day] = streaks.get(_eve(day), 0) + 1
        if noted != streaks.get(day):
            wrong.append((round_id, streaks.get(day)))
    return wrong


def _on_the_eve(tx: Tx, player: int, day: str) -> int:
    sql = "SELECT streak FROM rounds WHERE kind = 'daily' AND day = ? AND player0 = ?"
    return tx.value(sql, _eve(day), player) or 0


def _eve(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(1)).isoformat()
