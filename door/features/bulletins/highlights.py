"""What the `front` bulletin picks from the lists, whatever its format."""

from msgspec import Struct
from msgspec.structs import replace

from door.features.scores.lists import ScoreList, Scores
from engine.daily import DAILY_GAME

FRONT_TITLE = "The best of the hall"
LEADERS_TITLE = "Leaders"
CUP_LABEL = "The cup"
UNCLAIMED = "waiting for a name"
PODIUM = 3

_FEATURED = ("richest", DAILY_GAME, "daily")
_STORIES = 3


class Highlights(Struct, frozen=True):
    featured: list[ScoreList]  # each with its first three lines
    others: list[ScoreList]  # each with its first line
    cup: str  # how this week's stands, or how to enter
    news: list[tuple[str, str]]


def highlights(scores: Scores) -> Highlights:
    return Highlights(
        [replace(each, lines=each.lines[:PODIUM]) for each in scores.lists if _is_featured(each)],
        [replace(each, lines=each.lines[:1]) for each in scores.lists if not _is_featured(each)],
        _cup_standing(scores),
        scores.news[:_STORIES],
    )


def _cup_standing(scores: Scores) -> str:
    if scores.cup is None:
        return ""
    return scores.cup.headline if scores.cup.last_eight else scores.cup.invitation


def _is_featured(listed: ScoreList) -> bool:
    return listed.key in _FEATURED
