"""Ratings by results. Each result keeps what went into it, and the rating that it left.

So a new one reads only the last, and one that is taken out is made good by going over the rest.
A round among several is a result against each of the others, by place, and they share its weight.
"""

from itertools import groupby

from msgspec import Struct
from msgspec.structs import astuple

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.ratings.store import standings
from door.features.ratings.store.standings import PERIOD, SETTLED_DEVIATION, Figures
from door.features.scores.store.stats import LIVE
from door.features.spares import store as spares
from engine.games import GAMES
from engine.levels import STRONGEST
from engine.rating import ByResults, glicko
from engine.rating.glicko import Result, Strength
from engine.round import Round

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
_LONGEST_RUN = 10  # a result that follows so many like it counts for nothing
_RESULTS_IN_A_RUN = 5 * _LONGEST_RUN  # at most, as at a table of six
_OUTGROWN = 100  # this far above the strongest opponent, wins over the weaker ones stop counting
RESULTS_FOR_A_TITLE = 10  # in the season, by their weights
# A comparison of (season, id) as a pair would scan the season, so each search here is made as two.
_INPUTS = """SELECT round, season, at, periods, id, score, weight, their_rating, their_deviation
             FROM results WHERE player = ?1 AND kind = ?2"""


Places = tuple[int, ...]  # by seat, from 1


class _NewResult(Struct, frozen=True):
    opponent: int | None  # a caller
    level: int  # or else the strength of the house's opponent
    result: Result
    share: float = 1.0  # of its round


class _Tally(Struct, frozen=True):
    """A player's standing after a result."""

    season: int = 0
    at: float | None = None
    basis: int = 0  # the results that have counted
    season_weight: float = 0.0
    strength: Strength = Strength()


def places_in(row: RoundRow, played: Round) -> Places | None:
    """None if there is no result. Whoever left a round unfinished has lost it."""
    if row.state == "done" and len(row.seats) > 2:
        return played.game.places()
    if row.state == "done":
        return {0: (1, 2), 1: (2, 1), None: (1, 1)}[played.game.winner]
    is_left = row.state == "lapsed" or (row.state == "open" and row.kind != "live")
    if is_left and len(row.seats) <= 2:
        return (2, 1) if played.turn == 0 else (1, 2)
    return None


def keep(tx: Tx, row: RoundRow, places: Places | None) -> None:
    """In place of any earlier result of the round."""
    _remove(tx, row.id)
    if places is None:
        return
    if row.kind == "live":
        for player, found in _among_callers(tx, row, places).items():
            _add(tx, row, player, LIVE, found)
    elif row.owner is not None:
        _add(tx, row, row.owner, row.game, [_at_house(tx, row, _score(*places))])


def _score(own_place: int, their_place: int) -> float:
    return WIN if own_place < their_place else LOSS if own_place > their_place else DRAW


def _at_house(tx: Tx, row: RoundRow, score: float) -> _NewResult:
    rated_by = GAMES[row.game].rated_by
    assert isinstance(rated_by, ByResults)
    own = _strength_of(tx, row.owner, row.game, row.moved)
    has_outgrown = row.level != STRONGEST and own.rating > rated_by.opponents[STRONGEST] + _OUTGROWN
    is_unearned = score != LOSS and (row.unaided is not None or has_outgrown)
    opponent = Strength(rated_by.opponents[row.level], deviation=0)
    return _NewResult(None, row.level, Result(opponent, score, weight=0.0 if is_unearned else 1.0))


def _among_callers(tx: Tx, row: RoundRow, places: Places) -> dict[int, list[_NewResult]]:
    """Each is rated against the others as they stood before. Some may be deleted, or merged."""
    players, found = row.players, {}
    before = [_strength_of(tx, player, LIVE, row.moved) for player in players]
    for seat, rated in spares.rated_against(tx, row).items():
        player = players[seat]
        others = [other for other in rated if players[other] != player]
        if player is None or not others:
            continue
        share, results = 1 / len(others), []
        for other in others:
            score = _score(places[seat], places[other])
            weight = share * _weight(tx, player, players[other], score)
            results.append(
                _NewResult(players[other], 0, Result(before[other], score, weight), share)
            )
        found[player] = results
    return found


def _weight(tx: Tx, player: int, opponent: int | None, score: float) -> float:
    """Halved by each like result since the pair's last of another kind; a draw breaks no run.

    A run of any length then counts for less than two wins, and it takes a loss to start another.
    A share of a round adds only that much to a run, or takes only that much off it.
    """
    latest = tx.rows(
        """SELECT score, share FROM results
           WHERE opponent = ? AND player = ? AND (score != ?3 OR ?4 = ?3)
           ORDER BY id DESC LIMIT ?""",
        *(opponent, player, DRAW, score, _RESULTS_IN_A_RUN),
    )
    run = 0.0
    for earlier, share in reversed(latest):
        if earlier == score:
            run += share
        elif share == 1:
            run = 0.0
        else:
            run = max(0.0, run - share)
    return 0.5**run if run < _LONGEST_RUN else 0.0


def _strength_of(tx: Tx, player: int | None, kind: str, at: float) -> Strength:
    last = _last(tx, player, kind)
    return glicko.aged(last.strength, _periods_since(last, at))


def _add(tx: Tx, row: RoundRow, player: int, kind: str, found: list[_NewResult]) -> None:
    last = _last(tx, player, kind)
    season = max(row.season, last.season)  # so that it comes last
    ids = [
        tx.insert(
            """INSERT INTO results (round, player, kind, season, at, opponent, level, share, score,
                                    weight, their_rating, their_deviation, periods)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            *(row.id, player, kind, season, row.moved, new.opponent, new.level, new.share),
            *(new.result.score, new.result.weight),
            *(new.result.opponent.rating, new.result.opponent.deviation),
            _periods_since(last, row.moved),
        )
        for new in found
    ]
    rate(tx, player, kind, since=(season, ids[0]))


def _remove(tx: Tx, round_id: int) -> None:
    sql = "SELECT player, kind, season, min(id) FROM results WHERE round = ? GROUP BY player"
    removed = tx.rows(sql, round_id)
    tx.run("DELETE FROM results WHERE round = ?", round_id)
    for player, kind, season, result_id in removed:
        rate(tx, player, kind, since=(season, result_id))


def rate(tx: Tx, player: int, kind: str, since: tuple[int, int] = (0, 0)) -> None:
    """Go over the player's results from this season and id on, a round at a time."""
    tally = _last(tx, player, kind, before=since)
    inputs = tx.rows(
        f"""{_INPUTS} AND season = ?3 AND id >= ?4 UNION ALL {_INPUTS} AND season > ?3
            ORDER BY season, id""",
        *(player, kind, *since),
    )
    for (_, season, at, periods), group in groupby(inputs, lambda each: each[:4]):
        results = {
            result_id: Result(Strength(rating, deviation), score, weight)
            for *_, result_id, score, weight, rating, deviation in group
        }
        after = glicko.rated(tally.strength, list(results.values()), periods)
        weight = sum(each.weight for each in results.values())
        so_far = tally.season_weight if season == tally.season else 0.0
        tally = _Tally(season, at, tally.basis + (weight > 0), so_far + weight, after)
        for result_id in results:
            tx.run(
                """UPDATE results SET basis = ?, season_weight = ?, rating = ?, deviation = ?,
                       volatility = ? WHERE id = ?""",
                *(tally.basis, tally.season_weight, *astuple(after), result_id),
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
    return Figures(rating, last.basis, deviation, settled, contends)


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
