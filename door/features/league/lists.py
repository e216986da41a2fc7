"""The league's lists: what the other boards last said, beside this board's players as they are."""

from collections.abc import Callable
from datetime import date

from msgspec import Struct

from door.base.config import Config, Hall
from door.base.text import counted, dollars, short_date
from door.core import seasons
from door.db.tx import Tx
from door.features.league import TEAM
from door.features.league import store as league
from door.features.league.store import LEAGUE_GAME
from door.features.ratings.store.standings import most_skilled
from door.features.scores.store import lists
from engine.games import GAMES

Row = tuple[str, int, str]  # name, value and board


class LeagueList(Struct, frozen=True):
    key: str
    title: str
    note: str
    entries: list[tuple[str, int, str, str]]  # name, value, the value as written, and board
    when_empty: str


def league_lists(tx: Tx, length: int) -> list[LeagueList]:
    return [make(tx, length) for make in (_richest, _best_games, _daily, _ratings, _boards)]


def hall_name(config: Config) -> str:
    """Halls that were never named would all look alike."""
    return config.league.board if config.hall.name == Hall().name else config.hall.name


def _richest(tx: Tx, length: int) -> LeagueList:
    own = [(name, held) for name, held, _ in lists.richest(tx, TEAM)]
    return LeagueList(
        "league-richest",
        "League: richest players",
        "Each board's five richest, on that board's word.",
        _merged(tx, own, league.leaders(tx, "richest", "", length), dollars)[:length],
        "Nobody in the league has called yet.",
    )


def _best_games(tx: Tx, length: int) -> LeagueList:
    own = [(best.name, best.value) for best in lists.bests(tx, LEAGUE_GAME, TEAM)]
    others = league.leaders(tx, LEAGUE_GAME, seasons.season(tx)[1], length)
    return LeagueList(
        f"league-{LEAGUE_GAME}",
        f"League: best {GAMES[LEAGUE_GAME].title} games",
        "Each board's five best players this season, without hints.",
        _merged(tx, own, others, str)[:length],
        "Nobody in the league has filled a card this season.",
    )


def _daily(tx: Tx, length: int) -> LeagueList:
    dailies = league.own_dailies(tx, TEAM)
    day = _daily_to_show(tx, list(dailies))
    note, entries = "Its list appears here once its day is over, at 00:00 UTC.", []
    if day:
        shown = date.fromisoformat(day)
        note = f"{short_date(shown)}: each board's five best, on the same dice."
        own = [(best.name, best.value) for best in dailies.get(day, [])]
        entries = _merged(tx, own, league.leaders(tx, "daily", day, length), str)[:length]
    nobody = "Nobody in the league has finished one this week."
    return LeagueList("league-daily", "League: the Daily", note, entries, nobody)


def _daily_to_show(tx: Tx, own_days: list[str]) -> str | None:
    """Not a day on which no other board has spoken yet: syncing nightly, that is every day."""
    theirs, spoke = league.latest_daily(tx), league.others(tx)[1]
    if theirs is None or spoke is None:
        return max(own_days, default=None)
    return max([theirs, *(day for day in own_days if day < league.utc_day(spoke).isoformat())])


def _ratings(tx: Tx, length: int) -> LeagueList:
    others = league.leaders(tx, "rating", "", length)
    return LeagueList(
        "league-ratings",
        "League: ratings",
        "Each board's five most skilled, at their best game, on its word.",
        _merged(tx, most_skilled(tx, TEAM), others, str)[:length],
        "Nobody in the league has made enough choices for a rating.",
    )


def _boards(tx: Tx, length: int) -> LeagueList:
    points = sum(best.value for best in lists.bests(tx, LEAGUE_GAME, TEAM))
    others = league.leading_boards(tx, seasons.season(tx)[1], length)
    boards = counted(league.others(tx)[0] + 1, "board")
    return LeagueList(
        "league-boards",
        "League: board against board",
        f"{boards}. Each adds up its five best players at {GAMES[LEAGUE_GAME].title}.",
        _merged(tx, [(hall_name(tx.config), points)], others, "{:,}".format)[:length],
        "No board has been heard from.",
    )


def _merged(
    tx: Tx, own: list[tuple[str, int]], others: list[Row], write: Callable[[int], str]
) -> list[tuple[str, int, str, str]]:
    """Ties go by the board's name, so that every board shows one order."""
    rows = [*others, *((name, value, tx.config.league.board) for name, value in own)]
    rows.sort(key=lambda row: (-row[1], row[2]))
    return [(name, value, write(value), board) for name, value, board in rows]
