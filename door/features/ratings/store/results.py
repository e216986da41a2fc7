"""Ratings by results. Each result keeps what went into it, and the rating that it left.

So a new one reads only the last, and one that is taken out is made good by going over the rest.
"""

from itertools import takewhile

from msgspec import Struct

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.ratings.store import standings
from door.features.ratings.store.standings import PERIOD, SETTLED_DEVIATION, Figures
from door.features.scores.store.stats import LIVE
from engine.games import GAMES
from engine.levels import STRONGEST
from engine.rating import ByResults, glicko
from engine.rating.glicko import Result, Strength
from engine.round import Round

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
_LONGEST_RUN = 10  # a result that follows so many like it counts for nothing
_OUTGROWN = 100  # this far above the strongest opponent, wins over the weaker ones stop counting
RESULTS_FOR_A_TITLE = 10  # in the season, by their weights
# A comparison of (season, id) as a pair would scan the season, so each search here is made as two.
_INPUTS = """SELECT id, season, at, score, weight, periods, their_rating, their_deviation
             FROM results WHERE player = ?1 AND kind = ?2"""


class _NewResult(Struct, frozen=True):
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


def score_of(row: RoundRow, played: Round) -> float | None:
    """Seat 0's, or None if there is no result. Whoever left a round unfinished has lost it."""
    if len(row.seats) > 2 or any(seat.level is not None for seat in row.seats):
        return None
    if row.state == "done":
        return {0: WIN, 1: LOSS, None: DRAW}[played.game.winner]
    if row.state == "lapsed" or (row.state == "open" and row.kind != "live"):
        return LOSS if played.turn == 0 else WIN
    return None


def keep(tx: Tx, row: RoundRow, score: float | None) -> None:
    """In place of any earlier result of the round."""
    _remove(tx, row.id)
    if score is None or (row.kind == "live" and row.players[0] == row.players[1]):
        return
    found = _between_callers(tx, row, score) if row.kind == "live" else [_at_house(tx, row, score)]
    for new in found:
        _add(tx, new)


def _at_house(tx: Tx, row: RoundRow, score: float) -> _NewResult:
    rated_by = GAMES[row.game].rated_by
    assert isinstance(rated_by, ByResults) and row.owner is not None
    own = _strength_of(tx, row.owner, row.game, row.moved)
    has_outgrown = row.level != STRONGEST and own.rating > rated_by.opponents[STRONGEST] + _OUTGROWN
    is_unearned = score != LOSS and (row.unaided is not None or has_outgrown)
    opponent = Strength(rated_by.opponents[row.level], deviation=0)
    result = Result(opponent, score, weight=0.0 if is_unearned else 1.0)
    return _NewResult(row.id, row.owner, row.game, row.season, row.moved, None, row.level, result)


def _between_callers(tx: Tx, row: RoundRow, score: float) -> list[_NewResult]:
    """Each is rated against the other as they stood before. One may have been deleted."""
    found = []
    for player, opponent, own in (
        (row.players[0], row.players[1], score),
        (row.players[1], row.players[0], WIN - score),
    ):
        if player is not None:
            theirs = _strength_of(tx, opponent, LIVE, row.moved)
            result = Result(theirs, own, _weight(tx, player, opponent, own))
            found.append(
                _NewResult(row.id, player, LIVE, row.season, row.moved, opponent, 0, result)
            )
    return found


def _weight(tx: Tx, player: int, opponent: int | None, score: float) -> float:
    """Halved by each like result since the pair's last of another kind; a draw breaks no run.

    A run of any length then counts for less than two wins, and it takes a loss to start another.
    """
    latest = tx.rows(
        """SELECT score FROM results WHERE opponent = ? AND player = ? AND (score != ?3 OR ?4 = ?3)
           ORDER BY id DESC LIMIT ?""",
        *(opponent, player, DRAW, score, _LONGEST_RUN),
    )
    run = len(list(takewhile(lambda earlier: earlier == (score,), latest)))
    return 0.5**run if run < _LONGEST_RUN else 0.0


def _strength_of(tx: Tx, player: int | None, kind: str, at: float) -> Strength:
    last = _last(tx, player, kind)
    return glicko.aged(last.strength, _periods_since(last, at))


def _add(tx: Tx, new: _NewResult) -> None:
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


def _remove(tx: Tx, round_id: int) -> None:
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
    standings.rewrite(tx, player, kind, since[0], figures_for)


def figures_for(tx: Tx, player: int, kind: str, season: int) -> Figures | None:
    """None if no result of that season counted."""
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
    return 0.0 if last.at is None else max(0.0, at - last.at) / PERIOD
