"""The rounds that have changed since they were graded. A move only notes its round here."""

from door.db.tx import Tx
from engine.games import GAMES

# For a query: the Dailies before this day are over, and their dice no secret.
FIRST_IN_PLAY = "(SELECT min(day) FROM dailies WHERE NOT is_over)"

# Today's Daily waits for its day to end, or a rating would tell how its dice are best played.
_READY = f"""FROM ungraded CROSS JOIN rounds ON rounds.id = round
            WHERE (kind != 'daily' OR day < {FIRST_IN_PLAY})"""


def add(tx: Tx, round_id: int) -> None:
    tx.run("INSERT OR IGNORE INTO ungraded VALUES (?)", round_id)


def remove(tx: Tx, round_id: int) -> bool:
    """False if it was not waiting: another process has graded it."""
    return bool(tx.run("DELETE FROM ungraded WHERE round = ?", round_id))


def due(tx: Tx, after: int, count: int) -> list[int]:
    """Oldest first. An open round waits while its player is on, and may be playing it."""
    sql = f"""SELECT round {_READY} AND round > ?
              AND (state != 'open' OR player0 NOT IN (SELECT player FROM calls))
              ORDER BY round LIMIT ?"""
    return [round_id for (round_id,) in tx.rows(sql, after, count)]


def due_of_daily(tx: Tx, day: str) -> list[int]:
    sql = f"""SELECT id FROM rounds CROSS JOIN ungraded ON round = id
             WHERE kind = 'daily' AND day = ? AND day < {FIRST_IN_PLAY}
             ORDER BY id"""
    return [round_id for (round_id,) in tx.rows(sql, day)]


def due_for(tx: Tx, player: int, count: int) -> list[int]:
    """The latest of one player's, open or not; oldest first.

    Only their last `count` in each game, and in seat 1, are looked at: the queue may be very long.
    """
    seats = [("player0 = ? AND game = ?", (player, game)) for game in GAMES]
    due: set[int] = set()
    for where, values in (*seats, ("player1 = ?", (player,))):
        latest = f"SELECT id FROM rounds WHERE {where} ORDER BY id DESC LIMIT ?"
        found = tx.rows(f"SELECT round {_READY} AND round IN ({latest})", *values, count)
        due.update(round_id for (round_id,) in found)
    return sorted(due)[-count:]
