"""How a game explains itself: to a newcomer, in Help, in a hint and afterwards. It does no I/O."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from door.call.help import Topic, Wording
from door.tables.screen import GameScreen
from door.ui.parts.part import Part
from door.ui.prompt import Entry
from engine.dice import Dice
from engine.game import View
from engine.record import Record
from engine.solvers.ranking import Ranked

T = TypeVar("T")


class Lesson(Struct, frozen=True):
    key: str  # stored, so it never changes
    text: Wording


class Guide(Generic[T]):
    aim: ClassVar[str]  # in three short lines at most
    example: ClassVar[tuple[Dice, str]]  # a hand for Help's picture, and what it shows
    how_to: ClassVar[Wording]
    fine_print: ClassVar[tuple[Wording, ...]] = ()
    can_tie: ClassVar[bool] = True

    @classmethod
    def topic(cls, title: str) -> Topic:
        return Topic(title, *cls.example, (cls.aim, cls.how_to), cls.fine_print)

    def lessons(self, view: View[T], entry: Entry) -> Iterator[Lesson]:
        """Those that suit this moment, the most pressing first. Each is given only once.

        `entry` is the kind of line that the caller is being asked for.
        """
        return iter(())

    def pick(self, view: View[T], ranked: list[Ranked]) -> Ranked:
        """The move to advise."""
        return ranked[0]

    def why(self, view: View[T], move: str) -> str:
        """The reason for the advised move."""
        return "No other move wins as often."

    def recap(self, screen: GameScreen[T], record: Record) -> list[list[Part]]:
        """The first pages of a review, in a game that hides its dice."""
        return []

    def bet_name(self, screen: GameScreen[T], bet: str) -> str:
        """In the odds, where bets that are named alike share a row."""
        return screen.spot_name(bet).capitalize()


def guide_for(screen: type[GameScreen[Any]] | GameScreen[Any]) -> Guide[Any]:
    module, _, kind = screen.guide.partition(":")
    guide: Guide[Any] = getattr(import_module(module), kind)()
    return guide


def per_cent(chance: float) -> str:
    """Only what is certain is rounded to 0% or 100%."""
    if 1e-12 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 - 1e-12 else f"{abs(chance):.0%}"
