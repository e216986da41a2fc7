"""What a score list is, and gathering those that the features declare in their `lists.py`.

They are plain values, so the hall's screens and the bulletins show the same.
"""

from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime

from msgspec import Struct

from door.base.hooks import Hook
from door.base.text import short_date
from door.core import seasons
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.news import store as news
from door.features.scores.store import rankings
from door.features.scores.store.high_scores import Ranked, Title
from door.features.scores.store.rankings import DEPTH, Race, Rankings
from door.ui.colours import BLUE

LENGTH = 10
DETAIL_WIDTH = 24
_HEADLINES = 8


class Line(Struct, frozen=True):
    rank: int | None  # ties share one; None in a list that is not a ranking
    name: str  # at most NAME_WIDTH characters of any script, and not yet made inert
    value: int | float
    shown: str  # the value as it is written
    detail: str  # at most DETAIL_WIDTH long
    figure: str = ""  # for large type, if `shown` will not do
    is_estimate: bool = False


class ScoreList(Struct, frozen=True):
    key: str  # which names its bulletins
    title: str
    note: str  # one line of at most 70 characters
    lines: list[Line]
    when_empty: str
    invitation: str = ""  # how to get on it
    short_title: str = ""  # where all the lists share one screen, if its title is too long
    letter: str = ""  # that opens it, if not the next free one
    felt: int = BLUE  # of its bulletins
    is_featured: bool = False  # with a podium on the front bulletin
    names_boards: bool = False  # in each line's detail
    # Given a player and their name: their line, if they are too far down to be among `lines`.
    further_down: Callable[[Tx, int, str], Line | None] | None = None
    page: str = ""  # the title of one that it shares with other lists, on a caller's screen
    # If it holds only the heads of several rankings, as a bulletin must: each of them in full.
    parts: "list[ScoreList] | None" = None

    @property
    def label(self) -> str:
        return self.short_title or self.title


class ListSource:
    """Everything about one list."""

    order: int  # among the lists

    def read(self, tx: Tx) -> ScoreList:
        raise NotImplementedError

    def races(self, tx: Tx, depth: int) -> list[Race]:
        return []

    def fame_line(self, title: Title) -> Line | None:
        """For the hall of fame, if it is a title that this list gives at a season's end."""
        return None

    def latest_winners(self, tx: Tx) -> list[Line]:
        """For the hall of fame, if it has winners between the seasons' ends."""
        return []


class Scores(Struct, frozen=True):
    hall: str
    season: str  # a sentence: which season this is, and what its end will bring
    as_of: datetime
    lists: list[ScoreList]
    news: list[tuple[str, str]]  # the day and the line, newest first


feature_lists = Hook[[Tx], list[ListSource]]("lists")
opening_lists = Hook[[Player], Awaitable[None]]("lists")  # to bring their own lines up to date


def sources(tx: Tx) -> list[ListSource]:
    found = (source for declared in feature_lists(tx) for source in declared)
    return sorted(found, key=lambda source: source.order)


def gather(tx: Tx) -> Scores:
    lists = [source.read(tx) for source in sources(tx)]
    headlines = [(day_of(tx, at), text) for at, text in news.latest(tx, _HEADLINES)]
    as_of = datetime.fromtimestamp(tx.now).astimezone(tx.zone)
    return Scores(tx.config.hall.name, _season_line(tx), as_of, lists, headlines)


def read_rankings(tx: Tx) -> Rankings:
    return rankings.read(tx, [race for source in sources(tx) for race in source.races(tx, DEPTH)])


def _season_line(tx: Tx) -> str:
    season, turns = seasons.month_name(seasons.season(tx)[1]), short_date(seasons.season_ends(tx))
    if tx.config.money.reset_each_season:
        return f"Season of {season}. Bankrolls start afresh on {turns}."
    return f"Season of {season}. Champions are named on {turns}."


def day_of(tx: Tx, at: float) -> str:
    return short_date(datetime.fromtimestamp(at, tx.zone))


def ranked(entries: Iterable[tuple[str, int | float, str, str]]) -> list[Line]:
    """Number lines that are already in order; equal values share a rank."""
    lines: list[Line] = []
    for position, (name, value, shown, detail) in enumerate(entries, 1):
        rank = lines[-1].rank if lines and lines[-1].value == value else position
        lines.append(Line(rank, name, value, shown, detail[:DETAIL_WIDTH]))
    return lines


def own_line(
    rank_of: Callable[..., Ranked | None], write: Callable[..., str], *which: str
) -> Callable[[Tx, int, str], Line | None]:
    """A `further_down` that asks `rank_of(tx, player, *which)`."""

    def further_down(tx: Tx, player: int, name: str) -> Line | None:
        found = rank_of(tx, player, *which)
        return Line(found.rank, name, found.value, write(found.value), "") if found else None

    return further_down
