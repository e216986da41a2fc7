"""The ratings: a player's own, the leaders, the head-to-heads and a season's champions."""

from collections.abc import Callable
from itertools import filterfalse
from typing import NamedTuple

from msgspec import Struct

from door.db.tx import Tx
from door.features.scores.store.high_scores import count_unbanned
from door.features.scores.store.stats import LIVE
from engine.games import GAMES
from engine.rating import ByChoices, glicko
from engine.rating.scale import rank_name

TITLE = "rating-"  # and the kind: a title in the hall of fame
SETTLED_DEVIATION = 90  # above it, a rating by results is provisional
PERIOD = 86400  # seconds, of Glicko-2

_LOWEST = -(10**9)
_RATINGS = """SELECT player, name, kind, rating, basis, deviation, settled
              FROM ratings AS own CROSS JOIN players ON id = player"""
_IS_LATEST = """NOT EXISTS (SELECT 1 FROM ratings
                WHERE player = own.player AND kind = own.kind AND season > own.season)"""


class Figures(NamedTuple):
    """A row of `ratings`, after its player, kind and season."""

    rating: int
    basis: int
    deviation: int | None
    settled: bool
    contends: bool  # for the season's title


class Rating(Struct, frozen=True):
    name: str
    kind: str  # a game, or LIVE
    rating: int
    basis: int  # the choices, or the results, that it rests on
    deviation: int | None  # of a rating by results, as it is by now
    settled: bool

    @property
    def title(self) -> str:
        return title_of(self.kind)

    @property
    def shown(self) -> str:
        return str(self.rating) if self.settled else f"{self.rating}?"

    @property
    def rank(self) -> str:
        """Results are too much a matter of luck to earn a named rank."""
        if not self.settled:
            return "provisional"
        if self.deviation is not None:
            return f"+/- {2 * self.deviation}"
        scale = GAMES[self.kind].rated_by
        assert isinstance(scale, ByChoices)
        return rank_name(self.rating, scale.top_rank)


class Rival(Struct, frozen=True):
    kind: str
    name: str | None  # a caller's; None for the house's opponent of this level
    level: int
    wins: int
    losses: int
    draws: int


def kinds() -> list[str]:
    """Those rated by choices come first."""
    rated = [key for key, game in GAMES.items() if game.rated_by]
    return [*sorted(rated, key=lambda kind: not is_by_choices(kind)), LIVE]


def is_by_choices(kind: str) -> bool:
    return kind in GAMES and isinstance(GAMES[kind].rated_by, ByChoices)


def title_of(kind: str) -> str:
    return GAMES[kind].title if kind in GAMES else "Live games"


def of_player(tx: Tx, player: int) -> list[Rating]:
    sql = f"{_RATINGS} WHERE player = ? AND kind = ? ORDER BY season DESC LIMIT 1"
    return [_rating(tx, found) for kind in kinds() if (found := tx.row(sql, player, kind))]


def leaders(tx: Tx, kind: str, count: int) -> list[Rating]:
    """Of those who have played this season or last. The provisional come after the rest."""
    sql = f"""{_RATINGS} WHERE season = ? AND kind = ? AND (settled, rating) >= (?, ?)
                  AND NOT banned AND {_IS_LATEST}
              ORDER BY settled DESC, rating DESC, player LIMIT ?"""
    found: list[Rating] = []
    for season in _listed_seasons(tx):
        # Most of last season's have a later rating, so look no lower than could be shown.
        least = (found[-1].settled, found[-1].rating) if len(found) == count else (False, _LOWEST)
        found += (_rating(tx, row) for row in tx.rows(sql, season, kind, *least, count))
    return sorted(found, key=lambda each: (not each.settled, -each.rating))[:count]


def rank_of(tx: Tx, player: int, kind: str) -> tuple[int, Rating] | None:
    """Among those whom `leaders` ranks, if the player is one."""
    seasons = _listed_seasons(tx)
    sql = f"{_RATINGS} WHERE player = ? AND kind = ? AND season >= ? ORDER BY season DESC LIMIT 1"
    if (row := tx.row(sql, player, kind, seasons[-1])) is None:
        return None
    own = _rating(tx, row)
    ahead = "latest_ratings WHERE kind = ? AND (settled, rating) > (?, ?) AND season >= ?"
    return 1 + count_unbanned(tx, ahead, kind, own.settled, own.rating, seasons[-1]), own


def _listed_seasons(tx: Tx) -> list[int]:
    return [season for (season,) in tx.rows("SELECT id FROM seasons ORDER BY id DESC LIMIT 2")]


def most_skilled(tx: Tx, count: int) -> list[tuple[str, int]]:
    """Name and rating: each player once, at their best game that is rated by its choices."""
    best: dict[str, int] = {}
    for kind in filter(is_by_choices, kinds()):
        for each in leaders(tx, kind, count):
            if each.settled:
                best[each.name] = max(each.rating, best.get(each.name, 0))
    return sorted(best.items(), key=lambda entry: (-entry[1], entry[0]))[:count]


def rivals(tx: Tx, player: int, count: int) -> list[Rival]:
    """The house's opponents, then the callers whom they have played most."""
    sql = """SELECT kind, name, level, sum(score = 1), sum(score = 0), sum(score = 0.5)
             FROM results LEFT JOIN players ON players.id = opponent
             WHERE player = ? AND (opponent IS NOT NULL OR kind != ?) GROUP BY kind, opponent, level
             ORDER BY opponent IS NOT NULL, level, count(*) DESC, name LIMIT ?"""
    return [Rival(*row) for row in tx.rows(sql, player, LIVE, count)]


def rewrite(
    tx: Tx,
    player: int,
    kind: str,
    since: int,
    figures_for: Callable[[Tx, int, str, int], Figures | None],
) -> None:
    """Work out the player's rating for that season, and for each that has followed it."""
    tx.run("DELETE FROM ratings WHERE player = ? AND kind = ? AND season >= ?", player, kind, since)
    for (season,) in tx.rows("SELECT id FROM seasons WHERE id >= ?", since):
        if figures := figures_for(tx, player, kind, season):
            sql = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            tx.run(sql, player, kind, season, *figures)


def crown(tx: Tx, season: int, kind: str) -> None:
    """The title goes to the best rating that the season's own play has earned. Ties share it."""
    tx.run("DELETE FROM fame WHERE season = ? AND kind = ?", season, TITLE + kind)
    tx.run(
        """WITH field AS (
               SELECT player, rating FROM ratings CROSS JOIN players ON id = player
               WHERE season = ?1 AND kind = ?2 AND contends AND NOT banned)
           INSERT INTO fame SELECT ?1, ?3, player, rating FROM field
           WHERE rating = (SELECT max(rating) FROM field) ORDER BY player""",
        *(season, kind, TITLE + kind),
    )


def unsettle_the_idle(tx: Tx) -> None:
    """The lists are ordered by what is stored, so that must follow a deviation as it grows."""
    for kind in filterfalse(is_by_choices, kinds()):
        sql = "SELECT player, season FROM latest_ratings WHERE kind = ? AND settled = 1"
        for player, season in tx.rows(sql, kind):
            if _deviation_now(tx, player, kind) > SETTLED_DEVIATION:
                sql = "UPDATE ratings SET settled = 0 WHERE player = ? AND kind = ? AND season = ?"
                tx.run(sql, player, kind, season)


def _deviation_now(tx: Tx, player: int, kind: str) -> int:
    sql = """SELECT at, rating, deviation, volatility FROM results WHERE player = ? AND kind = ?
             ORDER BY season DESC, id DESC LIMIT 1"""
    at, *last = tx.row(sql, player, kind) or (tx.now,)
    return round(glicko.aged(glicko.Strength(*last), max(0, tx.now - at) / PERIOD).deviation)


def _rating(tx: Tx, row: tuple[int, str, str, int, int, int | None, int]) -> Rating:
    player, name, kind, rating, basis, deviation, settled = row
    if deviation is not None:
        deviation = _deviation_now(tx, player, kind)
    return Rating(name, kind, rating, basis, deviation, bool(settled))
