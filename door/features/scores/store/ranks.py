"""Where one player stands in each list, for those who are too far down it to be shown."""

from msgspec import Struct

from door.core.seasons import SEASON
from door.db.tx import Tx
from door.features.daily.store import ranks
from door.features.scores.store.lists import BANNED, GAMES_FOR_AN_AVERAGE, MEAN, count_unbanned


class Ranked(Struct, frozen=True):
    rank: int  # ties share one
    value: int | float


def by_bankroll(tx: Tx, player: int) -> Ranked | None:
    return _among(tx, "SELECT id AS player, bankroll AS value FROM players", player)


def by_best(tx: Tx, player: int, kind: str) -> Ranked | None:
    field = f"SELECT player, value FROM bests WHERE season = {SEASON} AND kind = ?"
    return _among(tx, field, player, kind)


def by_average(tx: Tx, player: int, game: str) -> Ranked | None:
    field = f"""SELECT player, {MEAN} AS value FROM stats
                WHERE season = {SEASON} AND game = ? AND rounds >= ? AND points > 0"""
    return _among(tx, field, player, game, GAMES_FOR_AN_AVERAGE)


def in_daily(tx: Tx, player: int, day: str) -> Ranked | None:
    sql = "SELECT score FROM rounds WHERE kind = 'daily' AND day = ? AND player0 = ?"
    score = tx.value(sql, day, player)
    return None if score is None else Ranked(ranks.place_of(tx, day, score)[0], score)


def by_daily_skill(tx: Tx, player: int, day: str) -> Ranked | None:
    """Only of a Daily that is over."""
    graded = """FROM rounds CROSS JOIN grades ON round = rounds.id
                WHERE kind = 'daily' AND day = ? AND score IS NOT NULL"""
    own = tx.value(f"SELECT rating {graded} AND player0 = ?", day, player)
    if own is None:
        return None
    ahead = f"SELECT count(*) {graded} AND rating > ? AND player NOT IN {BANNED}"
    return Ranked(1 + tx.value(ahead, day, own), own)


def _among(tx: Tx, field: str, player: int, *values: str | int) -> Ranked | None:
    own = tx.value(f"SELECT value FROM ({field}) WHERE player = ?", *values, player)
    if own is None:
        return None
    return Ranked(1 + count_unbanned(tx, f"({field}) WHERE value > ?", *values, own), own)
