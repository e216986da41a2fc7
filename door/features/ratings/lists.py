"""The list of the ratings, and its part for each game."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.ratings.service import grade_player
from door.features.ratings.store import standings
from door.features.scores import catalogue
from door.features.scores.catalogue import LENGTH, Line, ListSource, ScoreList, ranked
from door.features.scores.store.high_scores import Title
from door.features.scores.store.rankings import Race
from engine.games import GAMES


@catalogue.feature_lists.handler
def _lists(tx: Tx) -> list[ListSource]:
    return [Ratings()]


@catalogue.opening_lists.handler
async def _grade(player: Player) -> None:
    await grade_player(player)


class Ratings(ListSource):
    order = 70
    invitation = "Play any game that has choices. They are rated, and your dice are not."

    def read(self, tx: Tx) -> ScoreList:
        """Every game's leader, then every game's second, and so on while there is room."""
        kinds = standings.kinds()
        full = [_ratings_at(tx, kind) for kind in kinds]
        by_row = sorted((row, at) for at, each in enumerate(full) for row in range(len(each.lines)))
        shown = sorted((at, row) for row, at in by_row[:LENGTH])
        return ScoreList(
            "ratings",
            "Ratings",
            "The leaders at each game. Where choices are rated, 2000 is flawless.",
            [_with_game(full[at].lines[row], kinds[at]) for at, row in shown],
            "Nobody has played a rated game lately.",
            self.invitation,
            parts=[each for each in full if each.lines],
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        return [_race(tx, kind, depth) for kind in standings.kinds()]

    def fame_line(self, title: Title) -> Line | None:
        if not title.kind.startswith(standings.TITLE):
            return None
        game = standings.title_of(title.kind.removeprefix(standings.TITLE))
        detail, rating = f"{date.fromisoformat(f'{title.month}-01'):%b %Y} {game}", title.value
        return Line(None, title.name, rating, f"rated {rating}", detail, figure=str(rating))


def _ratings_at(tx: Tx, kind: str) -> ScoreList:
    leaders, game = standings.leaders(tx, kind, LENGTH), standings.title_of(kind)
    lines = ranked((each.name, each.rating, each.shown, each.rank) for each in leaders)
    by = "recent choices, not the dice" if standings.is_by_choices(kind) else "results"
    return ScoreList(
        f"ratings-{kind}",
        game,
        f"By {by}. A ? marks a provisional rating.",
        [
            replace(line, is_estimate=not each.settled)
            for line, each in zip(lines, leaders, strict=True)
        ],
        "",
        Ratings.invitation,
        further_down=partial(_further_down, kind),
        short_title=f"{game} rating",
    )


def _further_down(kind: str, tx: Tx, player: int, name: str) -> Line | None:
    if (found := standings.rank_of(tx, player, kind)) is None:
        return None
    rank, own = found
    return Line(rank, name, own.rating, own.shown, own.rank, is_estimate=not own.settled)


def _with_game(line: Line, kind: str) -> Line:
    return replace(line, detail=f"{standings.title_of(kind)} {line.detail}")


def _race(tx: Tx, kind: str, depth: int) -> Race:
    rated = standings.leaders(tx, kind, depth)
    leaders = [(each.name, each.rating) for each in rated if each.settled]
    title = f"the {GAMES[kind].title if kind in GAMES else 'live'} ratings"
    return Race(40, f"rating {kind}", title, leaders)
