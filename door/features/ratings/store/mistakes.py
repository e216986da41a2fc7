"""Each player's costliest mistakes, from rounds that are over."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db.tx import Tx
from engine.games import GAMES
from engine.rating import ByChoices
from engine.record import dump_record

if TYPE_CHECKING:
    from engine.grade import GradedChoice

KEPT = 10  # for each player, of each game


class Mistake(Struct, frozen=True):
    id: int
    game: str
    round: int
    position: str  # a record, which stops at seat 0's choice
    move: str
    best: str
    cost: float  # per $1, or in points


def costliest(tx: Tx, player: int, count: int) -> list[Mistake]:
    """Of all games, each measured against what a practised player gives away in it."""
    sql = f"""SELECT {", ".join(Mistake.__struct_fields__)} FROM slips WHERE player = ?
              ORDER BY size DESC, id DESC LIMIT ?"""
    return [Mistake(*row) for row in tx.rows(sql, player, count)]


def forget(tx: Tx, player: int, mistake: int) -> None:
    tx.run("DELETE FROM slips WHERE player = ? AND id = ?", player, mistake)


def keep(tx: Tx, row: RoundRow, made: "Iterable[GradedChoice]") -> None:
    """In place of any that were kept from the round."""
    scale = GAMES[row.game].rated_by
    assert isinstance(scale, ByChoices) and row.owner is not None
    tx.run("DELETE FROM slips WHERE round = ?", row.id)
    for mistake in made:
        tx.run(
            """INSERT INTO slips (player, game, round, position, move, best, cost, size)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            *(row.owner, row.game, row.id, dump_record(mistake.position)),
            *(mistake.move, mistake.best, mistake.cost, mistake.cost / scale.practised_cost),
        )
    trim(tx, row.owner, row.game)


def trim(tx: Tx, player: int, game: str) -> None:
    tx.run(
        """DELETE FROM slips WHERE id IN (SELECT id FROM slips WHERE player = ? AND game = ?
               ORDER BY size DESC, id DESC LIMIT -1 OFFSET ?)""",
        *(player, game, KEPT),
    )
