"""Who leads at what. Nothing here reads more rows as the rounds pile up."""

from typing import NamedTuple

from msgspec import Struct

from door.core.seasons import SEASON
from door.db.tx import Tx
from engine.games import GAMES

GAMES_FOR_AN_AVERAGE = 3
BANNED = "(SELECT id FROM players WHERE banned)"
_MEAN = "round(1.0 * points / rounds, 1)"


class Best(Struct, frozen=True):
    name: str
    value: int
    game: str
    round: int
    at: float


class Title(NamedTuple):
    month: str
    kind: str
    name: str
    value: int


class Ranked(Struct, frozen=True):
    rank: int  # ties share one
    value: int | float


def scored_games() -> list[str]:
    """The games with lists of their own. The key of each is also a kind of best."""
    return [key for key, game in GAMES.items() if game.has_score]


def count_players(tx: Tx) -> int:
    return int(tx.value("SELECT count(*) FROM players WHERE NOT is_guest"))


def count_unbanned(tx: Tx, rows_where: str, *values: str | float) -> int:
    """Of rows that are one to a player. Taking the banned off is quicker than asking of each."""
    theirs = f"""SELECT count(*) FROM players AS barred
                 WHERE banned AND EXISTS (SELECT 1 FROM {rows_where} AND player = barred.id)"""
    return int(tx.value(f"SELECT count(*) FROM {rows_where}", *values) - tx.value(theirs, *values))


def richest(tx: Tx, count: int) -> list[tuple[str, int, str]]:
    """Name, bankroll and board. Stakes do not count, or a lost round would be left open."""
    sql = """SELECT name, bankroll, board FROM players WHERE NOT (banned OR is_guest)
             ORDER BY bankroll DESC, id LIMIT ?"""
    return tx.rows(sql, count)


def bests(tx: Tx, kind: str, count: int) -> list[Best]:
    sql = f"""SELECT name, value, game, round, at FROM bests JOIN players ON id = player
              WHERE season = {SEASON} AND kind = ? AND NOT banned
              ORDER BY value DESC, at LIMIT ?"""
    return [Best(*row) for row in tx.rows(sql, kind, count)]


def averages(tx: Tx, game: str, count: int) -> list[tuple[str, float, int]]:
    """Name, mean score and games."""
    sql = f"""SELECT name, mean, rounds FROM (
                  SELECT player, {_MEAN} AS mean, rounds FROM stats
                  WHERE season = {SEASON} AND game = ? AND rounds >= ? AND points > 0
                      AND player NOT IN {BANNED}
                  ORDER BY mean DESC, rounds DESC, player LIMIT ?)
              CROSS JOIN players ON id = player ORDER BY mean DESC, rounds DESC, id"""
    return tx.rows(sql, game, GAMES_FOR_AN_AVERAGE, count)


def rank_by_bankroll(tx: Tx, player: int) -> Ranked | None:
    field = "SELECT id AS player, bankroll AS value FROM players WHERE NOT is_guest"
    return _rank_among(tx, field, player)


def rank_by_best(tx: Tx, player: int, kind: str) -> Ranked | None:
    field = f"SELECT player, value FROM bests WHERE season = {SEASON} AND kind = ?"
    return _rank_among(tx, field, player, kind)


def rank_by_average(tx: Tx, player: int, game: str) -> Ranked | None:
    field = f"""SELECT player, {_MEAN} AS value FROM stats
                WHERE season = {SEASON} AND game = ? AND rounds >= ? AND points > 0"""
    return _rank_among(tx, field, player, game, GAMES_FOR_AN_AVERAGE)


def _rank_among(tx: Tx, field: str, player: int, *values: str | int) -> Ranked | None:
    own = tx.value(f"SELECT value FROM ({field}) WHERE player = ?", *values, player)
    if own is None:
        return None
    return Ranked(1 + count_unbanned(tx, f"({field}) WHERE value > ?", *values, own), own)


def fame(tx: Tx, count: int) -> list[Title]:
    """The latest season's first."""
    sql = """SELECT month, kind, name, value FROM fame
             JOIN seasons ON seasons.id = fame.season JOIN players ON players.id = player
             WHERE NOT banned ORDER BY fame.season DESC, fame.rowid LIMIT ?"""
    return [Title(*row) for row in tx.rows(sql, count)]


def champions(tx: Tx) -> list[tuple[str, int, int]]:
    """Kind of title, player and value. Ties share a title; only those who played can win one."""
    richest = f"""SELECT id AS player, bankroll AS value FROM players WHERE NOT banned
                  AND id IN (SELECT player FROM stats WHERE season = {SEASON} AND net != 0)"""
    best = f"""SELECT player, value FROM bests JOIN players ON id = player
               WHERE season = {SEASON} AND kind = ? AND NOT banned"""
    leaders = {"richest": _leaders(tx, richest)}
    for kind in (*scored_games(), "win", "streak"):
        leaders[kind] = _leaders(tx, best, kind)
    return [(kind, player, value) for kind, tied in leaders.items() for player, value in tied]


def _leaders(tx: Tx, field: str, *values: str) -> list[tuple[int, int]]:
    sql = f"""WITH field AS ({field}) SELECT player, value FROM field
              WHERE value = (SELECT max(value) FROM field) ORDER BY player"""
    return tx.rows(sql, *values)
