"""The lists of money, of each scored game, and the hall of fame."""

from door.base.text import counted, dollars
from door.core import seasons
from door.db.tx import Tx
from door.features.scores import catalogue
from door.features.scores.catalogue import (
    LENGTH,
    Line,
    ListSource,
    ScoreList,
    day_of,
    own_line,
    ranked,
)
from door.features.scores.store import high_scores
from door.features.scores.store.high_scores import GAMES_FOR_AN_AVERAGE, Title
from door.features.scores.store.rankings import Race
from door.ui.colours import GREEN, PURPLE, RED
from engine.daily import DAILY_GAME
from engine.games import GAMES

_FAME_LENGTH, _WINNERS_IN_FAME = 12, 4
_WINNING, CHAMPIONS = "Beating the house", "Champions"


@catalogue.feature_lists.handler
def _lists(tx: Tx) -> list[ListSource]:
    of_games = [
        source(game) for game in high_scores.scored_games() for source in (BestGames, Averages)
    ]
    return [Richest(), *of_games, Wins(), Streaks(), Fame()]


class Richest(ListSource):
    """It has no race of its own: `store.rankings` holds everyone's bankroll."""

    order = 10
    invitation = (
        "Any table that takes a bet can make your fortune. The ladder pays "
        "prizes, with nothing at stake."
    )

    def read(self, tx: Tx) -> ScoreList:
        return ScoreList(
            "richest",
            "Richest players",
            "Money in hand; stakes still on a table do not count.",
            ranked(
                (name, held, dollars(held), on)
                for name, held, on in high_scores.richest(tx, LENGTH)
            ),
            "Nobody has called yet.",
            self.invitation,
            short_title="Richest",
            felt=GREEN,
            is_featured=True,
            further_down=own_line(high_scores.rank_by_bankroll, dollars),
        )

    def fame_line(self, title: Title) -> Line | None:
        return _fame(title, dollars(title.value), "Richest") if title.kind == "richest" else None


class BestGames(ListSource):
    order = 20

    def __init__(self, game: str) -> None:
        self._key, self._game = game, GAMES[game]
        self.invitation = f"Finish a game at the {self._game.title} table, without a hint."

    def read(self, tx: Tx) -> ScoreList:
        bests = high_scores.bests(tx, self._key, LENGTH)
        return ScoreList(
            self._key,
            f"Best {self._game.title} games",
            "Each player's best this season at its own table, without hints.",
            ranked((best.name, best.value, str(best.value), day_of(tx, best.at)) for best in bests),
            self._game.listing.nobody_yet,
            self.invitation,
            short_title=f"Best {self._game.title}",
            is_featured=self._key == DAILY_GAME,
            page=self._game.title,
            further_down=own_line(high_scores.rank_by_best, str, self._key),
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        return [_race_of_bests(tx, self._key, f"the {self._game.title} scores", depth)]

    def fame_line(self, title: Title) -> Line | None:
        return _fame(title, str(title.value), self._game.title) if title.kind == self._key else None


class Averages(ListSource):
    order = 20

    def __init__(self, game: str) -> None:
        self._key, self._game = game, GAMES[game]

    def read(self, tx: Tx) -> ScoreList:
        title, found = self._game.title, high_scores.averages(tx, self._key, LENGTH)
        return ScoreList(
            self._game.listing.averages_key or f"{self._key}-averages",
            f"{title} averages",
            "An unfinished game counts as 0, and points after a hint do not count.",
            ranked((name, mean, f"{mean:.1f}", counted(of, "game")) for name, mean, of in found),
            f"Nobody has played {GAMES_FOR_AN_AVERAGE} games at its table this season.",
            f"Only games at the {title} table count, and only this season's.",
            short_title="Best average" if self._key == DAILY_GAME else "",
            page=title,
            further_down=own_line(high_scores.rank_by_average, "{:.1f}".format, self._key),
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        key, found = self._key, high_scores.averages(tx, self._key, depth)
        tenths = [(name, round(10 * mean)) for name, mean, _ in found]
        title = f"the {self._game.title} averages"
        return [Race(30, f"average {key} {seasons.season(tx)[0]}", title, tenths)]


class Wins(ListSource):
    order = 30

    def read(self, tx: Tx) -> ScoreList:
        bests = high_scores.bests(tx, "win", LENGTH)
        return ScoreList(
            "wins",
            "Biggest wins",
            "The most taken from the house in one round this season.",
            ranked((b.name, b.value, dollars(b.value), GAMES[b.game].title) for b in bests),
            "Nobody has won a bet from the house this season.",
            "Win any bet against the house. Long odds make large wins: try Craps or Chuck-a-Luck.",
            short_title="Biggest win",
            felt=RED,
            page=_WINNING,
            further_down=own_line(high_scores.rank_by_best, dollars, "win"),
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        return [_race_of_bests(tx, "win", "the biggest wins", depth)]

    def fame_line(self, title: Title) -> Line | None:
        return _fame(title, dollars(title.value), "Best win") if title.kind == "win" else None


class Streaks(ListSource):
    order = 40

    def read(self, tx: Tx) -> ScoreList:
        bests, write = high_scores.bests(tx, "streak", LENGTH), "{} in a row".format
        return ScoreList(
            "streaks",
            "Longest streaks",
            "Wins in a row at one game: for money, unhinted, against the best.",
            ranked((b.name, b.value, write(b.value), GAMES[b.game].title) for b in bests),
            "Nobody has won two bets running this season.",
            "Win twice running at one game, with money on it and no hints.",
            short_title="Longest streak",
            felt=RED,
            page=_WINNING,
            further_down=own_line(high_scores.rank_by_best, write, "streak"),
        )

    def races(self, tx: Tx, depth: int) -> list[Race]:
        return [_race_of_bests(tx, "streak", "the streaks", depth)]

    def fame_line(self, title: Title) -> Line | None:
        return _fame(title, str(title.value), "Streak") if title.kind == "streak" else None


class Fame(ListSource):
    order = 80

    def read(self, tx: Tx) -> ScoreList:
        sources = catalogue.sources(tx)
        lines = [line for each in sources for line in each.latest_winners(tx)][:_WINNERS_IN_FAME]
        for title in high_scores.fame(tx, _FAME_LENGTH - len(lines)):
            given = filter(None, (each.fame_line(title) for each in sources))
            lines.append(next(given, None) or _fame(title, str(title.value), title.kind))
        return ScoreList(
            "fame",
            "Hall of fame",
            "Each season's champions, and the cup's latest winners.",
            lines,
            "The first are named when a month ends.",
            "Lead a list when the season ends, and your name stays here for good.",
            felt=PURPLE,
            page=CHAMPIONS,
        )


def _race_of_bests(tx: Tx, kind: str, title: str, depth: int) -> Race:
    leaders = [(best.name, best.value) for best in high_scores.bests(tx, kind, depth)]
    return Race(20, f"{kind} {seasons.season(tx)[0]}", title, leaders)


def _fame(title: Title, shown: str, what: str) -> Line:
    return Line(None, title.name, title.value, shown, f"{seasons.month_name(title.month)} {what}")
