"""The high-score lists as one caller sees them, with their own line in each."""

from msgspec import Struct

from door.base.cache import Cached, kept_for
from door.core.hall.hall import Hall, one_per_hall
from door.core.store import Store
from door.db.tx import Tx
from door.features.scores.catalogue import LENGTH, Line, ScoreList, Scores, gather, read_rankings
from door.features.scores.store import high_scores
from door.features.scores.store.rankings import Rankings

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
        """`player` is None for a guest, who is on none."""
        reading = await self._reading.get(SHARED_FOR if self._is_large else 0)
        if player is None:
            return reading.scores, {}
        if player not in reading.own:
            reading.own[player] = await self._own_lines(reading.scores, player, name)
        return reading.scores, reading.own[player]

    async def for_strangers(self) -> list[ScoreList]:
        """Anyone may ask, as often as they like."""
        return (await self._reading.get(SHARED_FOR)).scores.lists

    async def _read(self) -> Reading:
        await self._store.catch_up()
        self._is_large = await self._store.read(high_scores.count_players) >= LARGE_HALL
        return Reading(await self._store.read(gather), {})

    async def _own_lines(self, scores: Scores, player: int, name: str) -> OwnLines:
        own, board = {}, self._store.config.league.board
        for listed in every_list(scores):
            theirs = (each for each in listed.lines if is_own(listed, each, name, board))
            line = min(theirs, key=lambda each: each.rank or 0, default=None)
            if line is None and listed.further_down and len(listed.lines) >= LENGTH:
                # A read for each, so that other callers are served in between.
                line = await self._store.read(listed.further_down, player, name)
            if line:
                own[listed.key] = line
        return own


def every_list(scores: Scores) -> list[ScoreList]:
    return [each for found in scores.lists for each in (found, *(found.parts or ()))]


def is_own(listed: ScoreList, line: Line, name: str, board: str) -> bool:
    """Another board in the league may have a namesake."""
    return line.name == name and (line.detail == board or not listed.names_boards)


@one_per_hall
def score_board_of(hall: Hall) -> ScoreBoard:
    return ScoreBoard(hall.store)


class SharedRankings:
    """Read once for all the callers of a process."""

    def __init__(self, hall: Hall) -> None:
        self.latest = Rankings({}, "", {})
        self._cached = Cached(lambda: hall.store.read(self._read))

    async def refreshed(self) -> Rankings:
        return await self._cached.get(kept_for(len(self.latest.names)))

    def within(self, tx: Tx) -> Rankings:
        if self._cached.is_older_than(kept_for(len(self.latest.names))):
            self._cached.put(self._read(tx))
        return self.latest

    def _read(self, tx: Tx) -> Rankings:
        self.latest = found = read_rankings(tx)
        return found


rankings_of = one_per_hall(SharedRankings)
