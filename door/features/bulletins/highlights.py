"""What the `front` bulletin picks from the lists, whatever its format."""

from msgspec import Struct
from msgspec.structs import replace

from door.features.bulletins.supplements import supplement
from door.features.scores.catalogue import ScoreList, Scores

FRONT_TITLE = "The best of the hall"
LEADERS_TITLE = "Leaders"
UNCLAIMED = "waiting for a name"
PODIUM = 3

_STORIES = 3


class Highlights(Struct, frozen=True):
    featured: list[ScoreList]  # each with its first three lines
    others: list[ScoreList]  # each with its first line
    notices: dict[str, tuple[str, str]]  # by the key of a list: its supplement's line
    news: list[tuple[str, str]]


def highlights(scores: Scores) -> Highlights:
    return Highlights(
        [replace(each, lines=each.lines[:PODIUM]) for each in scores.lists if each.is_featured],
        [replace(each, lines=each.lines[:1]) for each in scores.lists if not each.is_featured],
        {each.key: more.front_line() for each in scores.lists if (more := supplement(each))},
        scores.news[:_STORIES],
    )
