"""The rounds that have changed since they were graded. A move only notes its round here."""

from door.core.round_state import RoundRow
from door.db.tx import Tx
from engine.games import GAMES

_WAITING = "FROM ungraded CROSS JOIN rounds ON rounds.id = round"


def note(tx: Tx, row: RoundRow) -> None:
    """The Daily adds its own once the day is over. Sooner, a rating would give away best play."""
    is_rated = row.state == "done" if row.kind == "live" else GAMES[row.game].rated_by
    if is_rated and row.day is None:
        add(tx, row.id)


def add(tx: Tx, round_id: int) -> None:
    tx.run("INSERT OR IGNORE INTO ungraded VALUES (?)", round_id)


def remove(tx: Tx, round_id: int) -> bool:
    """False if it was not waiting: another process has graded it."""
    return bool(tx.run("DELETE FROM ungraded WHERE round = ?", round_id))


def due(tx: Tx, after: int, count: int) -> list[int]:
    """Oldest first. An open round waits while its player is on, and may be playing it."""
    sql = f"""SELECT round {_WAITING} WHERE round > ?
              AND (state != 'open' OR owner IS NULL OR owner NOT IN (SELECT player FROM calls))
              ORDER BY round LIMIT ?"""
    return [round_id for (round_id,) in tx.rows(sql, after, count)]


def due_for(tx: Tx, player: int, count: int) -> list[int]:
    """The latest of one player's, open or not; oldest first.

    Only their last `count` in each game, and with others, are looked at: the queue may be long.
    """
    alone = "SELECT id FROM rounds WHERE owner = ? AND game = ? ORDER BY id DESC LIMIT ?"
    in_company = "SELECT round FROM seats WHERE player = ? ORDER BY round DESC LIMIT ?"
    found = tx.rows(f"SELECT round {_WAITING} WHERE round IN ({in_company})", player, count)
    for game in GAMES:
        found += tx.rows(f"SELECT round {_WAITING} WHERE round IN ({alone})", player, game, count)
    return sorted({round_id for (round_id,) in found})[-count:]
