"""The news of the lobby."""

from typing import ClassVar

from door.features.news.headlines import Headline
from engine.games import GAMES


class SeriesWon(Headline, frozen=True):
    kind: ClassVar[str] = "series-won"
    game: str
    won: int
    lost: int

    def words(self, name: str) -> str:
        title = GAMES[self.game].title
        return f"{name} won a match of {title} in the lobby, {self.won}-{self.lost}."
