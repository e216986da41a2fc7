"""The players whom a caller might challenge, and how the caller has done against them."""

from msgspec import Struct

from door.db.tx import Tx
from door.features.scores.store.stats import LIVE

_MOST_RECORDS = 2000

_OPPONENTS = f"""
    SELECT id, name, last_call, id IN (SELECT player FROM calls), rating, settled FROM players
    LEFT JOIN ratings ON player = id AND kind = '{LIVE}'
        AND season = (SELECT max(season) FROM ratings WHERE player = id AND kind = '{LIVE}')
    WHERE NOT (banned OR is_guest)"""


class Opponent(Struct, frozen=True):
    id: int
    name: str
    last_call: float | None
    is_on: int
    rating: int | None  # at live games
    is_settled: int | None


class HeadToHead(Struct, frozen=True):
    wins: int
    losses: int


def latest_callers(tx: Tx, count: int) -> list[Opponent]:
    """Those who are on, the last to arrive first; then the rest, the last to leave first."""
    on = tx.rows(
        f"""{_OPPONENTS} AND id IN (SELECT player FROM calls ORDER BY calls.id DESC LIMIT ?)
            ORDER BY last_call DESC""",
        count,
    )
    off = tx.rows(
        f"{_OPPONENTS} AND id NOT IN (SELECT player FROM calls) ORDER BY last_call DESC LIMIT ?",
        count - len(on),
    )
    return [Opponent(*row) for row in on + off]


def get(tx: Tx, player: int) -> Opponent | None:
    row = tx.row(f"{_OPPONENTS} AND id = ?", player)
    return Opponent(*row) if row else None


def records(tx: Tx, player: int) -> dict[int, HeadToHead]:
    """By opponent, the most played first."""
    sql = """SELECT opponent, sum(score = 1), sum(score = 0) FROM results
             WHERE player = ? AND kind = ? AND opponent IS NOT NULL
             GROUP BY opponent ORDER BY count(*) DESC, opponent LIMIT ?"""
    rows = tx.rows(sql, player, LIVE, _MOST_RECORDS)
    return {opponent: HeadToHead(wins, losses) for opponent, wins, losses in rows}
