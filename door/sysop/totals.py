"""The whole hall's figures, for the sysop. They are of the players who are still here."""

from msgspec import Struct

from door.db.tx import Tx

LIVE, DAILY, LADDER = "live", "daily", "ladder"  # as the rounds name their kinds


class GameTotals(Struct, frozen=True):
    game: str  # or DAILY, LADDER, or LIVE for every round between callers
    rounds: int  # that have finished
    house_take: int  # what callers lost, less what they won


def by_game(tx: Tx) -> list[GameTotals]:
    found = tx.rows(
        """SELECT CASE kind WHEN 'house' THEN game ELSE kind END,
                count(*), -sum(iif(kind = 'house', net, 0))
            FROM rounds WHERE state = 'done' GROUP BY 1 ORDER BY 2 DESC, 1"""
    )
    return [GameTotals(*row) for row in found]


def players(tx: Tx) -> tuple[int, int]:
    """How many there are, and the money that they have in hand."""
    count, money = tx.rows("SELECT count(*), coalesce(sum(bankroll), 0) FROM players")[0]
    return count, money


def open_rounds(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM rounds WHERE state = 'open'"))
