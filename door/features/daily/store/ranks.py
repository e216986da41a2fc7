"""Who stands where in one Daily, and a player's latest and their streak."""

from datetime import date, timedelta

from msgspec import Struct

from door.base.hooks import Hook
from door.core.round_state import RoundRow
from door.core.rounds import rows
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.daily.store.daily import FIRST_IN_PLAY, IS_RANKED
from door.features.scores.store.high_scores import BANNED, Best, Ranked

_BY_SCORE = f"""FROM rounds JOIN players ON players.id = owner
               WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND NOT banned AND {IS_RANKED}
               ORDER BY score DESC, moved"""
_IS_OVER = f"rounds.day < {FIRST_IN_PLAY}"


class Entrant(Struct, frozen=True):
    name: str
    value: int  # a score, or a skill rating
    player: int | None = None  # if they are of this board
    board: str = ""  # if they are not
    rank: int | None = None  # in a `Field`. Ties share one, and the house's players take none
    is_you: bool = False


class Streak(Struct, frozen=True):
    days: int
    longest: int


class Attempt(Struct, frozen=True):
    day: str
    state: str
    score: int | None
    rank: int | None  # by score, on this board; None with no score, or if it is not ranked
    cards: int  # that were filled on this board
    skill: int | None  # of a full card, once its day is over
    best: int | None  # what best play scored, likewise


# Other boards' best cards, by score. None unless they play that Daily's dice too.
cards_elsewhere = Hook[[Tx, daily.Daily], list[Entrant] | None]("lists")


def at_other_boards(tx: Tx, day: daily.Daily) -> list[Entrant] | None:
    return next(iter(cards_elsewhere(tx, day)), None)


def best_cards(tx: Tx, day: str, count: int) -> list[Best]:
    sql = f"SELECT name, score, game, rounds.id, moved {_BY_SCORE} LIMIT ?"
    return [Best(*row) for row in tx.rows(sql, day, count)]


def by_score(tx: Tx, day: str) -> list[Entrant]:
    return [Entrant(*row) for row in tx.rows(f"SELECT name, score, owner {_BY_SCORE}", day)]


def by_skill(tx: Tx, day: str, count: int = -1) -> list[Entrant]:
    """Nobody, until the day is over. A card that was given up had too few choices to rank."""
    sql = f"""SELECT name, rating, player FROM (
                  SELECT player, rating, moved FROM rounds CROSS JOIN grades ON round = rounds.id
                  WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND {_IS_OVER}
                      AND player NOT IN {BANNED} AND {IS_RANKED}
                  ORDER BY rating DESC, moved LIMIT ?)
              CROSS JOIN players ON id = player ORDER BY rating DESC, moved"""
    return [Entrant(*row) for row in tx.rows(sql, day, count)]


def rank_by_score(tx: Tx, player: int, day: str) -> Ranked | None:
    sql = f"SELECT score FROM rounds WHERE kind = 'daily' AND day = ? AND owner = ? AND {IS_RANKED}"
    score = tx.value(sql, day, player)
    return None if score is None else Ranked(_rank_of(tx, day, score)[0], score)


def rank_by_skill(tx: Tx, player: int, day: str) -> Ranked | None:
    """Only of a Daily that is over."""
    graded = f"""FROM rounds CROSS JOIN grades ON round = rounds.id
                WHERE kind = 'daily' AND day = ? AND score IS NOT NULL AND {IS_RANKED}"""
    own = tx.value(f"SELECT rating {graded} AND owner = ?", day, player)
    if own is None:
        return None
    ahead = f"SELECT count(*) {graded} AND rating > ? AND player NOT IN {BANNED}"
    return Ranked(1 + tx.value(ahead, day, own), own)


def last_over(tx: Tx, player: int, before: str | None = None) -> RoundRow | None:
    """The player's latest attempt at a Daily that is over, or their latest before that day."""
    where = f"""WHERE kind = 'daily' AND owner = ? AND day < ? AND {_IS_OVER}
                AND state IN ('done', 'lapsed') ORDER BY day DESC LIMIT 1"""
    return next(iter(rows.select(tx, where, player, before or daily.current(tx).day)), None)


def history(tx: Tx, player: int, count: int) -> list[Attempt]:
    """The latest first."""
    sql = f"""SELECT rounds.day, state, score, score IS NOT NULL AND {IS_RANKED},
                  iif({_IS_OVER} AND score IS NOT NULL, rating, NULL),
                  iif({_IS_OVER}, dailies.best, NULL)
              FROM rounds LEFT JOIN grades ON round = rounds.id
                  LEFT JOIN dailies ON dailies.day = rounds.day
              WHERE kind = 'daily' AND owner = ? AND state != 'void'
              ORDER BY rounds.day DESC LIMIT ?"""
    attempts = []
    for day, state, score, is_ranked, skill, best in tx.rows(sql, player, count):
        rank, cards = _rank_of(tx, day, score)
        attempts.append(Attempt(day, state, score, rank if is_ranked else None, cards, skill, best))
    return attempts


def _rank_of(tx: Tx, day: str, score: int | None) -> tuple[int, int]:
    """Its rank among that day's full cards on this board, and how many there are."""
    ahead, cards = tx.rows(
        f"""SELECT total(cards) FILTER (WHERE score > ?2), total(cards) FROM (
               SELECT score, cards FROM daily_spread WHERE day = ?1
               UNION ALL
               SELECT score, -1 FROM players CROSS JOIN rounds ON owner = players.id
               WHERE banned AND kind = 'daily' AND day = ?1 AND score IS NOT NULL AND {IS_RANKED}
               UNION ALL
               SELECT score, -1 FROM unranked_dailies CROSS JOIN rounds ON id = round
               WHERE kind = 'daily' AND day = ?1 AND score IS NOT NULL)""",
        *(day, score),
    )[0]
    return 1 + int(ahead), int(cards)


def streak_of(tx: Tx, player: int, today: str) -> Streak:
    """Yesterday's streak stands for as long as today's card may still be filled."""
    cards = "FROM rounds WHERE kind = 'daily' AND owner = ?"
    running: dict[str, int] = {}  # by the day of each full card
    for (day,) in tx.rows(f"SELECT day {cards} AND score IS NOT NULL ORDER BY day", player):
        running[day] = running.get(_day_before(day), 0) + 1
    has_ended = tx.value(f"SELECT state != 'open' {cards} AND day = ?", player, today)
    days = running.get(today if has_ended else _day_before(today), 0)
    return Streak(days, max(running.values(), default=0))


def _day_before(day: str) -> str:
    return (date.fromisoformat(day) - timedelta(1)).isoformat()
