"""What a player's last round against each of the house's opponents leaves to their next."""

from msgspec import Struct

from door.core.round_state import RoundRow, Step
from door.db.tx import Tx


class Carried(Struct, frozen=True):
    first: int  # the seat that is due to start
    stake: int


def of_player(tx: Tx, player: int, game: str) -> dict[int, Carried]:
    """By the opponent's level. One who has yet to be played is left out."""
    sql = "SELECT level, first, stake FROM carried_seats WHERE player = ? AND game = ?"
    return {level: Carried(first, stake) for level, first, stake in tx.rows(sql, player, game)}


def carry(tx: Tx, row: RoundRow, step: Step) -> None:
    """Noted as a round begins and as it ends, so one that lapses leaves its seat and stake."""
    if step.next_first is not None:
        tx.run(
            """INSERT OR REPLACE INTO carried_seats (player, game, level, first, stake, round)
               VALUES (?, ?, ?, ?, ?, ?)""",
            *(row.owner, row.game, row.level, step.next_first, step.staked, row.id),
        )


def merge(tx: Tx, old: int, kept: int) -> None:
    """Against each opponent, the later of the two players' last rounds stands."""
    tx.run(
        """INSERT INTO carried_seats (player, game, level, first, stake, round)
           SELECT ?, game, level, first, stake, round FROM carried_seats WHERE player = ?
           ON CONFLICT DO UPDATE
           SET first = excluded.first, stake = excluded.stake, round = excluded.round
           WHERE excluded.round > round""",
        *(kept, old),
    )
