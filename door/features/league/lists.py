"""The league's lists: what the other boards last said, beside this board's players as they are."""

from collections.abc import Callable
from functools import partial

from door.base.text import counted, dollars, short_date
from door.core import seasons
from door.db.tx import Tx
from door.features.daily.lists import TodaysDaily
from door.features.daily.store import daily, ranks
from door.features.daily.store.ranks import Entrant
from door.features.league import store as league
from door.features.league.store import LEAGUE_GAME, TEAM
from door.features.ratings.lists import Ratings
from door.features.ratings.store.standings import most_skilled
from door.features.scores import catalogue
from door.features.scores.catalogue import LENGTH, Line, ListSource, ScoreList, ranked
from door.features.scores.lists import BestGames, Richest
from door.features.scores.store import high_scores
from door.ui.colours import BROWN
from engine.games import GAMES

_MOST_CARDS = 5000  # more than any league's boards can send for a day
_GAME_TITLE = GAMES[LEAGUE_GAME].title
_league_list = partial(ScoreList, felt=BROWN, names_boards=True, page="The league")


@catalogue.feature_lists.handler
def _lists(tx: Tx) -> list[ListSource]:
    readers = (_richest, _best_games, _daily, _ratings, _boards) if tx.config.in_league else ()
    return [_Shared(each) for each in readers]


@ranks.cards_elsewhere.handler
def _at_other_boards(tx: Tx, day: daily.Daily) -> list[Entrant] | None:
    if not (tx.config.in_league and league.is_shared(tx, day)):
        return None
    kind: league.Kind = "today" if day == daily.current(tx) else "daily"
    found = league.leaders(tx, kind, day.day, _MOST_CARDS)
    return [Entrant(name, score, board=board) for name, score, board in found]


class _Shared(ListSource):
    order = 90

    def __init__(self, reader: Callable[[Tx], ScoreList]) -> None:
        self._reader = reader

    def read(self, tx: Tx) -> ScoreList:
        return self._reader(tx)


def _richest(tx: Tx) -> ScoreList:
    own = [(name, held) for name, held, _ in high_scores.richest(tx, TEAM)]
    return _league_list(
        "league-richest",
        "League: richest players",
        "Each board's five richest, on that board's word.",
        _merged(tx, own, league.leaders(tx, "richest", "", LENGTH), dollars),
        "Nobody in the league has called yet.",
        Richest.invitation,
        short_title="League richest",
    )


def _best_games(tx: Tx) -> ScoreList:
    own = [(best.name, best.value) for best in high_scores.bests(tx, LEAGUE_GAME, TEAM)]
    return _league_list(
        f"league-{LEAGUE_GAME}",
        f"League: best {_GAME_TITLE} games",
        "Each board's five best players this season, without hints.",
        _merged(tx, own, league.leaders(tx, LEAGUE_GAME, seasons.season(tx)[1], LENGTH), str),
        "No card yet. Dailies, cups and lobbies do not count here.",
        BestGames(LEAGUE_GAME).invitation,
        short_title=f"League {_GAME_TITLE}",
    )


def _daily(tx: Tx) -> ScoreList:
    dailies = league.own_dailies(tx)
    note, lines = "Its list appears here once its day is over, at 00:00 UTC.", []
    if day := _daily_to_show(tx, list(dailies)):
        note = f"{short_date(day)}: each board's five best, on the same dice."
        own = [(best.name, best.value) for best in dailies.get(day, [])]
        lines = _merged(tx, own, league.leaders(tx, "daily", day, LENGTH), str)
    return _league_list(
        "league-daily",
        "League: the Daily",
        note,
        lines,
        "Nobody in the league has finished one this week.",
        TodaysDaily.invitation,
        short_title="League Daily",
    )


def _daily_to_show(tx: Tx, own_days: list[str]) -> str | None:
    """Not a day on which no other board has spoken yet: syncing nightly, that is every day."""
    theirs, spoke = league.latest_daily(tx), league.others(tx)[1]
    if theirs is None or spoke is None:
        return max(own_days, default=None)
    return max([theirs, *(day for day in own_days if day < league.utc_day(spoke).isoformat())])


def _ratings(tx: Tx) -> ScoreList:
    return _league_list(
        "league-ratings",
        "League: ratings",
        "Each board's five most skilled, at their best game, on its word.",
        _merged(tx, most_skilled(tx, TEAM), league.leaders(tx, "rating", "", LENGTH), str),
        "Nobody in the league has made enough choices for a rating.",
        Ratings.invitation,
        short_title="League ratings",
    )


def _boards(tx: Tx) -> ScoreList:
    points = sum(best.value for best in high_scores.bests(tx, LEAGUE_GAME, TEAM))
    others = league.leading_boards(tx, seasons.season(tx)[1], LENGTH)
    boards = counted(league.others(tx)[0] + 1, "board")
    return _league_list(
        "league-boards",
        "League: board against board",
        f"{boards}. Each adds up its five best players at {_GAME_TITLE}.",
        _merged(tx, [(league.hall_name(tx.config), points)], others, "{:,}".format),
        "No board has been heard from.",
        f"Your best {_GAME_TITLE} game of the season may count for this board.",
        short_title="League boards",
    )


def _merged(
    tx: Tx,
    own: list[tuple[str, int]],
    others: list[tuple[str, int, str]],
    write: Callable[[int], str],
) -> list[Line]:
    """Ties go by the board's name, so that every board shows one order."""
    rows = [*others, *((name, value, tx.config.league.board) for name, value in own)]
    rows.sort(key=lambda row: (-row[1], row[2]))
    return ranked((name, value, write(value), board) for name, value, board in rows[:LENGTH])
