"""What every kind of news has, and the hall's own. A feature keeps its kinds in its own file."""

from typing import ClassVar

from msgspec import Struct

from door.base.text import listed

MOST_JOINED = 4  # of the newcomers that the news keeps


class Headline(Struct, frozen=True):
    """Its fields are the facts, which are stored: a new one needs a default, or a migration."""

    kind: ClassVar[str]  # stored too
    topic: ClassVar[str] = ""  # as `announcements.about` names it, if it is worth announcing

    def words(self, name: str) -> str:
        """Given the player's name as it is now, or nothing if the news is of no player."""
        raise NotImplementedError


class Joined(Headline, frozen=True):
    kind: ClassVar[str] = "joined"

    def words(self, name: str) -> str:
        return joined_together([name])


def joined_together(names: list[str]) -> str:
    """The latest first. Any after the third stand for however many more there were."""
    named = names if len(names) <= MOST_JOINED - 1 else [*names[: MOST_JOINED - 2], "others"]
    return f"{listed(named)} came through the door for the first time."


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
