"""Results that a player may have missed.

What is sent to a dead line looks delivered, so a result counts as seen only once its player has
played on, or got up from the table.
"""

from door.core.round_state import Kind, RoundRow
from door.core.rounds import rows
from door.db.tx import Tx

_DONE = "WHERE state = 'done' AND id IN (SELECT round FROM unseen_results WHERE player = ? AND {})"
_HAS_NOT_PLAYED_ON = """NOT EXISTS (SELECT 1 FROM rounds AS later
    WHERE later.owner = player AND later.game = unseen_results.game
    AND later.kind = unseen_results.kind AND later.id > round)
    AND (kind != 'live' OR NOT EXISTS (SELECT 1 FROM seats AS later
    WHERE later.player = unseen_results.player AND later.round > unseen_results.round
    AND later.state != 'reserved' AND (SELECT game FROM rounds WHERE id = later.round) = game))"""


def note(tx: Tx, player: int, row: RoundRow) -> None:
    sql = "INSERT OR REPLACE INTO unseen_results (player, game, kind, round) VALUES (?, ?, ?, ?)"
    tx.run(sql, player, row.game, row.kind, row.id)


def forget(tx: Tx, player: int, game: str, kind: Kind) -> None:
    sql = "DELETE FROM unseen_results WHERE player = ? AND game = ? AND kind = ?"
    tx.run(sql, player, game, kind)


def at_table(tx: Tx, player: int, game: str, kind: Kind) -> RoundRow | None:
    found = rows.select(tx, _DONE.format("game = ? AND kind = ?"), player, game, kind)
    return next(iter(found), None)


def take_untold(tx: Tx, player: int) -> tuple[RoundRow, ...]:
    """Each is given once. It stays at its table."""
    found = tuple(rows.select(tx, _DONE.format(f"NOT told AND {_HAS_NOT_PLAYED_ON}"), player))
    if found:
        tx.run("UPDATE unseen_results SET told = 1 WHERE player = ?", player)
    return found
