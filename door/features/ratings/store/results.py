"""Ratings by results. Each result keeps what went into it, and the rating that it left.

So a new one reads only the last, and one that is taken out is made good by going over the rest.
"""

from msgspec import Struct

from door.db.tx import Tx
from engine.rating import glicko
from engine.rating.glicko import Result, Strength

SETTLED_DEVIATION = 90  # above it, a rating is provisional
RESULTS_FOR_A_TITLE = 10  # in the season, by their weights
_PERIOD = 86400  # seconds
# A comparison of (season, id) as a pair would scan the season, so each search here is made as two.
_INPUTS = """SELECT id, season, at, score, weight, periods, their_rating, their_deviation
             FROM results WHERE player = ?1 AND kind = ?2"""


class NewResult(Struct, frozen=True):
    round: int
    player: int
    kind: str
    season: int
    at: float
    opponent: int | None  # a caller
    level: int  # or else the strength of the house's opponent
    result: Result


class _Tally(Struct, frozen=True):
    """A player's standing after a result."""

    season: int = 0
    at: float | None = None
    basis: int = 0  # the results that have counted
    season_weight: float = 0.0
    strength: Strength = Strength()


def strength_of(tx: Tx, player: int | None, kind: str, at: float) -> Strength:
    last = _last(tx, player, kind)
    return glicko.aged(last.strength, _periods_since(last, at))


def add(tx: Tx, new: NewResult) -> None:
    last, result = _last(tx, new.player, new.kind), new.result
    season = max(new.season, last.season)  # so that it comes last
    result_id = tx.insert(
        """INSERT INTO results (round, player, kind, season, at, opponent, level, score, weight,
                                their_rating, their_deviation, periods)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        *(new.round, new.player, new.kind, season, new.at, new.opponent, new.level),
        *(result.score, result.weight, result.opponent.rating, result.opponent.deviation),
        _periods_since(last, new.at),
    )
    rate(tx, new.player, new.kind, since=(season, result_id))


def remove(tx: Tx, round_id: int) -> None:
    sql = "DELETE FROM results WHERE round = ? RETURNING player, kind, season, id"
    for player, kind, season, result_id in tx.rows(sql, round_id):
        rate(tx, player, kind, since=(season, result_id))


def rate(tx: Tx, player: int, kind: str, since: tuple[int, int] = (0, 0)) -> None:
    """Go over the player's results from this season and id on."""
    tally = _last(tx, player, kind, before=since)
    for result_id, season, at, score, weight, periods, *theirs in tx.rows(
        f"""{_INPUTS} AND season = ?3 AND id >= ?4 UNION ALL {_INPUTS} AND season > ?3
            ORDER BY season, id""",
        *(player, kind, *since),
    ):
        after = glicko.rated(tally.strength, [Result(Strength(*theirs), score, weight)], periods)
        so_far = tally.season_weight if season == tally.season else 0.0
        tally = _Tally(season, at, tally.basis + (weight > 0), so_far + weight, after)
        tx.run(
            """UPDATE results SET basis = ?, season_weight = ?, rating = ?, deviation = ?,
                   volatility = ? WHERE id = ?""",
            *(tally.basis, tally.season_weight, after.rating, after.deviation, after.volatility),
            result_id,
        )
    sql = "DELETE FROM ratings WHERE player = ? AND kind = ? AND season >= ?"
    tx.run(sql, player, kind, since[0])
    for (season,) in tx.rows("SELECT id FROM seasons WHERE id >= ?", since[0]):
        if figures := figures_for(tx, player, kind, season):
            sql = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            tx.run(sql, player, kind, season, *figures)


def figures_for(
    tx: Tx, player: int, kind: str, season: int
) -> tuple[int, int, int, bool, bool] | None:
    """The rest of the season's row of `ratings`; None if no result of that season counted."""
    last = _last(tx, player, kind, before=(season + 1, 0))
    if last.season != season or not last.season_weight:
        return None
    rating, deviation = round(last.strength.rating), round(last.strength.deviation)
    settled = deviation <= SETTLED_DEVIATION
    contends = settled and last.season_weight >= RESULTS_FOR_A_TITLE
    return rating, last.basis, deviation, settled, contends


def _last(tx: Tx, player: int | None, kind: str, before: tuple[int, int] = (2**62, 0)) -> _Tally:
    for earlier, values in (("season = ? AND id < ?", before), ("season < ?", before[:1])):
        if found := tx.row(
            f"""SELECT season, at, basis, season_weight, rating, deviation, volatility FROM results
                WHERE player = ? AND kind = ? AND {earlier}
                ORDER BY season DESC, id DESC LIMIT 1""",
            *(player, kind, *values),
        ):
            season, at, basis, season_weight, *strength = found
            return _Tally(season, at, basis, season_weight, Strength(*strength))
    return _Tally()


def _periods_since(last: _Tally, at: float) -> float:
    return 0.0 if last.at is None else max(0.0, at - last.at) / _PERIOD
