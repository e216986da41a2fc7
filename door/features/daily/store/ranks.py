"""Who stands where in one Daily, and a player's latest. Nothing here reads a whole history."""

from msgspec import Struct

from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.daily.store.daily import FIRST_IN_PLAY
from door.features.league import store as league
from door.features.scores.store.lists import BANNED

_LEAGUE_CARDS = 5000  # more than any league's boards can send for a day
_IS_OVER = f"rounds.day < {FIRST_IN_PLAY}"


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


def by_skill(tx: Tx, day: str, count: int = -1) -> list[Entrant]:
    """Nobody, until the day is over. A card that was given up had too few choices to rank."""
    sql = f"""SELECT name, rating, player FROM (
                  SELECT player, rating, moved FROM rounds CROSS JOIN grades ON round = rounds.id
                  WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND {_IS_OVER}
                      AND player NOT IN {BANNED}
                  ORDER BY rating DESC, moved LIMIT ?)
              CROSS JOIN players ON id = player ORDER BY rating DESC, moved"""
    return [Entrant(*row) for row in tx.rows(sql, day, count)]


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
    sql = f"""SELECT rounds.day, state, score,
                  iif({_IS_OVER} AND score IS NOT NULL, rating, NULL),
                  iif({_IS_OVER}, dailies.best, NULL)
              FROM rounds LEFT JOIN grades ON round = rounds.id
                  LEFT JOIN dailies ON dailies.day = rounds.day
              WHERE kind = 'daily' AND player0 = ? AND state != 'void'
              ORDER BY rounds.day DESC LIMIT ?"""
    return [
        Attempt(day, state, score, *place_of(tx, day, score), skill, best)
        for day, state, score, skill, best in tx.rows(sql, player, count)
    ]


def place_of(tx: Tx, day: str, score: int | None) -> tuple[int, int]:
    """Its place among that day's full cards on this board, and how many there are."""
    ahead, cards = tx.rows(
        """SELECT total(cards) FILTER (WHERE score > ?2), total(cards) FROM (
               SELECT score, cards FROM daily_spread WHERE day = ?1
               UNION ALL
               SELECT score, -1 FROM players CROSS JOIN rounds ON player0 = players.id
               WHERE banned AND kind = 'daily' AND day = ?1 AND score IS NOT NULL)""",
        *(day, score),
    )[0]
    return 1 + int(ahead), int(cards)
