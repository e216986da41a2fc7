"""Why a player's last few offers came to nothing, so that none just vanishes."""

from typing import Literal

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx

# Empty if its own player withdrew it, and then no row is stored.
Refusal = Literal["", "declined", "unanswered", "crowded out", "called off", "linked"]
_KEPT = 3


def note(tx: Tx, offer: RoundRow, player: int, cause: Refusal) -> None:
    tx.run(
        """DELETE FROM refusals WHERE id IN (
               SELECT id FROM refusals WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        *(player, _KEPT - 1),
    )
    sql = "INSERT INTO refusals (round, player, cause) VALUES (?, ?, ?)"
    tx.run(sql, offer.id, player, cause)


def cause_of(tx: Tx, row: RoundRow) -> Refusal:
    cause: Refusal | None = None
    if row.state == "withdrawn":
        cause = tx.value("SELECT cause FROM refusals WHERE round = ?", row.id)
    return cause or ""


def of_player(tx: Tx, player: int) -> list[RoundRow]:
    """The latest first."""
    own = "id IN (SELECT round FROM refusals WHERE player = ?)"
    return rows.select(tx, f"WHERE {own} AND state = 'withdrawn' ORDER BY moved DESC", player)
