"""What a feature adds to the bulletins of one of its lists, in its `bulletin.py`."""

from collections.abc import Callable
from typing import Any, Protocol

from door.base.hooks import Hook
from door.features.bulletins.layout import Page
from door.features.scores.catalogue import ScoreList


class Supplement(Protocol):
    def front_line(self) -> tuple[str, str]:
        """A label and a sentence, for the `front` bulletin."""

    def page(self, hall: str, spell: Callable[[str], str]) -> Page | None:
        """In place of the list's own, for the text formats."""

    def html(self) -> str:
        """To stand above the list."""

    def data(self) -> dict[str, Any]:
        """More fields of the list's JSON."""


supplement_to = Hook[[ScoreList], Supplement | None]("bulletin")


def supplement(listed: ScoreList) -> Supplement | None:
    return next(filter(None, supplement_to(listed)), None)
