"""The news of the high scores."""

from typing import ClassVar

from door.base.text import dollars
from door.core.seasons import month_name
from door.features.news.headlines import Headline
from engine.games import GAMES


class SeasonsBest(Headline, frozen=True):
    kind: ClassVar[str] = "seasons-best"
    topic: ClassVar[str] = "records"
    of: str  # "win", "streak" or "score"
    game: str
    value: int

    def words(self, name: str) -> str:
        title, value = GAMES[self.game].title, self.value
        if self.of == "win":
            return f"{name} won {dollars(value)} at {title}, the season's biggest win."
        if self.of == "streak":
            return f"{name} has won {value} in a row at {title}, the season's longest run."
        return f"{name} scored {value} at {title}, the season's best game."


class EndedRichest(Headline, frozen=True):
    kind: ClassVar[str] = "ended-richest"
    topic: ClassVar[str] = "champions"
    month: str

    def words(self, name: str) -> str:
        return f"{name} ended {month_name(self.month)} as the richest player."
