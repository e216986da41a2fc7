"""What each score list is called where they all share one screen."""

from door.features.scores.lists import ScoreList
from engine.games import GAMES

SHORT_TITLE_WIDTH = 14

_TITLES = {
    "richest": "Richest",
    "averages": "Best average",
    "wins": "Biggest win",
    "streaks": "Longest streak",
    "last-daily": "Last Daily",
    "daily-skill": "Daily skill",
    "cup": "Weekly cup",
    "league-richest": "League richest",
    "league-yahtsee": "League Yahtsee",
    "league-daily": "League Daily",
    "league-ratings": "League ratings",
    "league-boards": "League boards",
}


def short_title(listed: ScoreList) -> str:
    if listed.key in GAMES:
        return f"Best {GAMES[listed.key].title}"
    return _TITLES.get(listed.key, listed.title)
