"""Who has played whom: a row for each of the two, for each round."""

from itertools import permutations

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db.tx import Tx


class Friend(Struct, frozen=True):
    name: str
    rounds: int


def add(tx: Tx, row: RoundRow) -> None:
    for pair in permutations(row.stakers, 2):
        tx.run("INSERT OR IGNORE INTO friends VALUES (?, ?, ?)", *pair, row.id)


def of_player(tx: Tx, player: int) -> list[Friend]:
    """The closest first."""
    found = tx.rows(
        """SELECT name, count(*) FROM friends JOIN players ON players.id = friend
           WHERE player = ? GROUP BY friend ORDER BY count(*) DESC, name""",
        player,
    )
    return [Friend(*row) for row in found]
