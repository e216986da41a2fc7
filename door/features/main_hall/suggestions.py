"""Choosing the one thing that the main hall puts forward."""

from collections.abc import Iterator

from door.base.config import Config
from door.call.entries import Entry, Suggestion, Urgency
from door.features.main_hall.service import Standing
from door.tables.games import APPEARANCES, games_by_key
from engine.games import GAMES


def most_urgent(
    config: Config, standing: Standing, entries: list[Entry], earning: str
) -> Suggestion | None:
    """`earning` is how a caller who is broke can earn. None if the sysop has closed everything."""
    found = [*_games(config, standing, earning), *(entry.suggestion() for entry in entries)]
    return min(filter(None, found), key=lambda each: each.urgency, default=None)


def _games(config: Config, standing: Standing, earning: str) -> Iterator[Suggestion]:
    keys = {game: key for key, game in games_by_key().items()}

    def suggest(urgency: Urgency, game: str, sentence: str, action: str = "play") -> Suggestion:
        return Suggestion(urgency, keys[game], GAMES[game].title, sentence, action, game)

    last = standing.last_game
    for game in sorted(standing.open_games, key=lambda game: (game != last, game)):
        yield suggest(Urgency.UNFINISHED, game, "Your round is just as you left it.", "go on")
    offered = list(filter(config.offers, keys))
    if standing.bankroll < config.money.min_bet:
        for game in (game for game in offered if GAMES[game].solitaire):
            yield suggest(Urgency.BROKE, game, earning or "It costs nothing to play.")
    if last in offered and not standing.is_newcomer:
        yield suggest(Urgency.LAST_GAME, str(last), "Go back to the game that you played last.")
    urgency = Urgency.FIRST_GAME if standing.is_newcomer else Urgency.LAST_GAME
    for game in sorted(offered, key=lambda game: not APPEARANCES[game].why_begin_here):
        yield suggest(urgency, game, APPEARANCES[game].why_begin_here or "The table is free.")
