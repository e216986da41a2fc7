"""The high-score lists as one caller sees them, with their own line in each."""

from collections.abc import Callable

from msgspec import Struct

from door.base.cache import Cached
from door.base.text import dollars
from door.core.hall.hall import Hall, one_per_hall
from door.core.store import Store
from door.db.tx import Tx
from door.features.daily.store import daily
from door.features.ratings.store import standings
from door.features.scores.lists import LENGTH, Line, ScoreList, Scores, gather
from door.features.scores.store import lists, ranks
from door.features.scores.store.lists import GAMES_FOR_AN_AVERAGE, averages_key, scored_games
from engine.games import GAMES

__all__ = [
    "GAMES_FOR_AN_AVERAGE",
    "OwnLines",
    "ScoreBoard",
    "averages_key",
    "every_list",
    "is_own",
    "scored_games",
]

LARGE_HALL = 500  # players, whose lists are too dear to read for every caller
SHARED_FOR = 5.0  # seconds

OwnLines = dict[str, Line]  # by the key of the list


class Reading(Struct):
    scores: Scores
    own: dict[int, OwnLines]  # by player, for those who have looked


class ScoreBoard:
    """One for a process. In a large hall, callers share each reading for a few seconds."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._reading = Cached(self._read)
        self._is_large = False

    async def seen_by(self, player: int | None, name: str) -> tuple[Scores, OwnLines]:
        """A guest, who is no player, sees the real lists too."""
        reading = await self._reading.get(SHARED_FOR if self._is_large else 0)
        if player is None:
            return reading.scores, {}
        if player not in reading.own:
            reading.own[player] = await self._own_lines(reading.scores, player, name)
        return reading.scores, reading.own[player]

    async def _read(self) -> Reading:
        await self._store.catch_up()
        self._is_large = await self._store.read(lists.count_players) >= LARGE_HALL
        return Reading(await self._store.read(gather), {})

    async def _own_lines(self, scores: Scores, player: int, name: str) -> OwnLines:
        own, board = {}, self._store.config.league.board
        for listed in every_list(scores):
            theirs = (each for each in listed.lines if is_own(listed, each, name, board))
            line = min(theirs, key=lambda each: each.rank or 0, default=None)
            if line is None and len(listed.lines) >= LENGTH:
                # A read for each, so that other callers are served in between.
                line = await self._store.read(_further_down, listed.key, player, name)
            if line:
                own[listed.key] = line
        return own


def every_list(scores: Scores) -> list[ScoreList]:
    return [each for found in scores.lists for each in (found, *(found.in_full or ()))]


def is_own(listed: ScoreList, line: Line, name: str, board: str) -> bool:
    """Another board in the league may have a namesake."""
    return line.name == name and (line.detail == board or not listed.key.startswith("league-"))


def _further_down(tx: Tx, key: str, player: int, name: str) -> Line | None:
    if key.startswith("ratings-"):
        found = standings.place_of(tx, player, key.removeprefix("ratings-"))
        if found is None:
            return None
        rank, own = found
        return Line(rank, name, own.rating, own.shown, own.rank)
    place, write = _place(tx, key, player)
    return Line(place.rank, name, place.value, write(place.value), "") if place else None


def _place(tx: Tx, key: str, player: int) -> tuple[ranks.Ranked | None, Callable[[float], str]]:
    """And how that list writes a value."""
    days = [each.day for each in daily.latest(tx, 2)]
    match key:
        case "richest":
            return ranks.by_bankroll(tx, player), _money
        case "wins":
            return ranks.by_best(tx, player, "win"), _money
        case "streaks":
            return ranks.by_best(tx, player, "streak"), "{} in a row".format
        case "daily":
            return ranks.in_daily(tx, player, days[0]), str
        case "last-daily":
            return ranks.in_daily(tx, player, days[-1]), str
        case "daily-skill":
            return ranks.by_daily_skill(tx, player, days[-1]), str
    if key in GAMES:
        return ranks.by_best(tx, player, key), str
    game = next((game for game in scored_games() if averages_key(game) == key), None)
    return ranks.by_average(tx, player, game) if game else None, "{:.1f}".format


def _money(amount: float) -> str:
    return dollars(int(amount))


@one_per_hall
def score_board_of(hall: Hall) -> ScoreBoard:
    return ScoreBoard(hall.store)
