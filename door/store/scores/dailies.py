"""Who stands where in one Daily, and a player's latest. Nothing here reads a whole history."""

from msgspec import Struct

from door.store.db.tx import Tx
from door.store.rounds import daily, rows
from door.store.rounds.rows import RoundRow
from door.store.scores import league

_LEAGUE_CARDS = 5000  # more than any league's boards can send for a day
_IS_OVER = "rounds.day < (SELECT max(day) FROM dailies)"


class Entrant(Struct, frozen=True):
    name: str
    value: int  # a score, or a skill rating
    player: int | None = None  # if they are of this board
    board: str = ""  # if they are not


class Attempt(Struct, frozen=True):
    day: str
    state: str
    score: int | None
    place: int  # by score, on this board; it means nothing without a score
    cards: int  # that were filled on this board
    skill: int | None  # of a full card, once its day is over
    best: int | None  # what best play scored, likewise


def by_score(tx: Tx, day: str) -> list[Entrant]:
    sql = """SELECT name, score, player0 FROM rounds JOIN players ON players.id = player0
             WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND NOT banned
             ORDER BY score DESC, moved"""
    return [Entrant(*row) for row in tx.rows(sql, day)]


def by_skill(tx: Tx, day: str) -> list[Entrant]:
    """Nobody, until the day is over. A card that was given up had too few choices to rank."""
    sql = f"""SELECT name, rating, player0 FROM rounds
              CROSS JOIN grades ON round = rounds.id JOIN players ON players.id = player0
              WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND NOT banned AND {_IS_OVER}
              ORDER BY rating DESC, moved"""
    return [Entrant(*row) for row in tx.rows(sql, day)]


def at_other_boards(tx: Tx, day: daily.Daily) -> list[Entrant] | None:
    """Each one's best by score. None unless that Daily is on the league's dice."""
    if not tx.config.in_league or day != daily.league_daily(tx.config.league, day.day):
        return None
    kind: league.Kind = "today" if day == daily.current(tx) else "daily"
    found = league.leaders(tx, kind, day.day, _LEAGUE_CARDS)
    return [Entrant(name, score, board=board) for name, score, board in found]


def last_over(tx: Tx, player: int, before: str | None = None) -> RoundRow | None:
    """The player's latest attempt at a Daily that is over, or their latest before that day."""
    where = f"""WHERE kind = 'daily' AND player0 = ? AND day < ? AND {_IS_OVER}
                AND state IN ('done', 'lapsed') ORDER BY day DESC LIMIT 1"""
    return next(iter(rows.select(tx, where, player, before or daily.current(tx).day)), None)


def history(tx: Tx, player: int, count: int) -> list[Attempt]:
    """The latest first."""
    rivals = """SELECT count(*) FROM rounds AS other JOIN players ON players.id = other.player0
                WHERE other.kind = 'daily' AND other.day = rounds.day AND NOT banned"""
    sql = f"""SELECT rounds.day, state, score,
                  1 + ({rivals} AND other.score > rounds.score),
                  ({rivals} AND other.score IS NOT NULL),
                  iif({_IS_OVER} AND score IS NOT NULL, rating, NULL),
                  iif({_IS_OVER}, dailies.best, NULL)
              FROM rounds LEFT JOIN grades ON round = rounds.id
                  LEFT JOIN dailies ON dailies.day = rounds.day
              WHERE kind = 'daily' AND player0 = ? AND state != 'void'
              ORDER BY rounds.day DESC LIMIT ?"""
    return [Attempt(*row) for row in tx.rows(sql, player, count)]
