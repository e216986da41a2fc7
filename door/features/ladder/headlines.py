"""The news of the ladder."""

from typing import ClassVar

from door.base.names import HOUSE_NAMES
from door.features.news.headlines import Headline
from engine.games import GAMES


class FirstVictory(Headline, frozen=True):
    kind: ClassVar[str] = "ladder-victory"
    game: str
    level: int

    def words(self, name: str) -> str:
        return f"{name} beat {HOUSE_NAMES[self.level]} on the {GAMES[self.game].title} ladder."
