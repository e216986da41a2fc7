"""How to get on each list."""

from door.features.scores.service import GAMES_FOR_AN_AVERAGE, averages_key, scored_games
from engine.games import GAMES

_DAILY = "The Daily is D at the menu: one card a day, on the same dice as everyone else."
_WAYS = {
    "richest": "Any table that takes a bet can make your fortune. The ladder, M at the menu, pays "
    "prizes with nothing at stake.",
    "wins": "Win any bet against the house. Long odds make large wins: try Craps or Chuck-a-Luck.",
    "streaks": "Win twice running at one game, with money on it and no hints.",
    "daily": _DAILY,
    "last-daily": "Fill today's card, D at the menu, and you will be here tomorrow.",
    "daily-skill": "Bad dice are no excuse here. Play today's card well, D at the menu, and you "
    "will be ranked tomorrow.",
    "ratings": "Play any game that has choices. They are rated, and your dice are not.",
    "fame": "Lead a list when the season ends, and your name stays here for good.",
    "cup": "Win each round of the week's knockout at Yahtsee, and your name goes up here.",
    "boards": "Your best Yahtsee game of the season may count for this board.",
}


def invitation(key: str) -> str:
    key = key.removeprefix("league-")
    for game in scored_games():
        title = GAMES[game].title
        if key == game:
            return f"Finish a game of {title} without a hint. It costs nothing to play."
        if key == averages_key(game):
            return (
                f"It takes {GAMES_FOR_AN_AVERAGE} games of {title} in a season to have an average."
            )
    return _WAYS.get(key) or _WAYS.get(key.partition("-")[0], "Pick a game at the menu, and play.")
