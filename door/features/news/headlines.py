"""The news of the hall itself."""

from typing import ClassVar

from door.features.news.headline import Headline


class Joined(Headline, frozen=True):
    kind: ClassVar[str] = "joined"

    def words(self, name: str) -> str:
        return f"{name} came through the door for the first time."


class SeasonBegan(Headline, frozen=True):
    kind: ClassVar[str] = "season-began"
    has_fresh_bankrolls: bool

    def words(self, name: str) -> str:
        if self.has_fresh_bankrolls:
            return "A new season has begun, and every bankroll starts afresh."
        return "A new season has begun."


class HallReset(Headline, frozen=True):
    kind: ClassVar[str] = "hall-reset"

    def words(self, name: str) -> str:
        return "The whole game has started afresh."


class Sentence(Headline, frozen=True):
    kind: ClassVar[str] = "sentence"
    text: str  # an earlier release's, whose facts could not be read back

    def words(self, name: str) -> str:
        return f"{name} {self.text}".lstrip()
