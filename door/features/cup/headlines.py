"""The news of the cup."""

from typing import ClassVar

from door.base.names import house_name
from door.features.news.headlines import Headline


class CupDrawn(Headline, frozen=True):
    kind: ClassVar[str] = "cup-drawn"

    def words(self, name: str) -> str:
        return "This week's cup has been drawn."


class ReachedFinal(Headline, frozen=True):
    kind: ClassVar[str] = "cup-final-reached"
    by: str  # as the pair was won: see `WonBy`
    scores: tuple[int, int]  # the winner's first

    def words(self, name: str) -> str:
        return f"{name} reached the final of the cup, {_how(self.by, self.scores)}."


class CupWon(Headline, frozen=True):
    kind: ClassVar[str] = "cup-won"
    topic: ClassVar[str] = "champions"
    by: str
    scores: tuple[int, int]
    house: tuple[int, int] | None = None  # the winner's level and number, if no caller won

    def words(self, name: str) -> str:
        how = _how(self.by, self.scores)
        if self.house:
            return f"{house_name(*self.house)} won the weekly cup for the house, {how}."
        return f"{name} won the weekly cup, {how}!"


def _how(by: str, scores: tuple[int, int]) -> str:
    if by == "forfeit":
        return "by forfeit"
    return "{} to {}".format(*scores) if by == "points" else f"on a tie-break at {scores[0]}"
