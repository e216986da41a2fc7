"""The whole hall's figures, for the sysop. They are of the players who are still here.

What guests play alone is left out.
"""

from msgspec import Struct

from door.core.round_state import NO_SEASON
from door.db.tx import Tx

LIVE, DAILY, LADDER = "live", "daily", "ladder"  # as the rounds name their kinds
_COUNTS = f"(season != {NO_SEASON} OR kind = 'live')"


class GameTotals(Struct, frozen=True):
    game: str  # or DAILY, LADDER, or LIVE for every round between callers
    rounds: int  # that have finished
    house_take: int  # what callers lost, less what they won


def by_game(tx: Tx) -> list[GameTotals]:
    found = tx.rows(
        f"""SELECT CASE kind WHEN 'house' THEN game ELSE kind END,
                count(*), -sum(iif(kind = 'house', net, 0))
            FROM rounds WHERE state = 'done' AND {_COUNTS} GROUP BY 1 ORDER BY 2 DESC, 1"""
    )
    return [GameTotals(*row) for row in found]


def players(tx: Tx) -> tuple[int, int]:
    """How many there are, and the money that they have in hand."""
    sql = "SELECT count(*), coalesce(sum(bankroll), 0) FROM players WHERE NOT is_guest"
    count, money = tx.rows(sql)[0]
    return count, money


def open_rounds(tx: Tx) -> int:
    return int(tx.value(f"SELECT count(*) FROM rounds WHERE state = 'open' AND {_COUNTS}"))
