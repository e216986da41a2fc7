"""Lessons and paragraphs that several games have in common."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from door.call.help import Either
from door.tables.guide import Guide, Lesson
from door.tables.screen import GameScreen
from door.ui.prompt import Entry
from engine.dice import Dice, Places, throws
from engine.game import View

T = TypeVar("T")

HANDS = (
    "Hands, best first, and what each is worth. In a set, an ace (1) is highest.\n"
    "  Five of a kind     25000 and up\n"
    "  Four of a kind     24000 and up\n"
    "  Full house         10000 and up\n"
    "  Three of a kind     2000 and up\n"
    "  Two pairs            800 and up\n"
    "  One pair             200 and up\n"
    "Between like hands the higher set wins, and then the sum of the spare dice, where an ace is "
    "just 1. Two pairs go by the sum of both, with an ace as 7. Equal values tie."
)
FREE_STAKE = (
    "The stake pays even money, and may be $0. Tommy's Dice (1987), which this game follows, "
    "played it for no money at all."
)
HIGH_DIE = "After the bet each of you rolls one die, and the higher goes first."
SEVERAL = (
    "At a table of three to six, everyone puts the stake in the pot, and play goes round in the "
    "order of the list. The winner takes the pot, and those who tie share it. Whoever leaves "
    "loses their stake."
)
HOLDING = "Tap the dice that you want to keep, and {Roll} throws the others."
ON_A_NUMBER = Either(
    "Type an amount, a space and a number, such as {25} {4}, and then {Enter}.",
    "Tap chips to make up a bet, and then tap the number that it goes on.",
)


def rerolling(u_marks: str = "the unmatched ones", none: str = "{0}, {N} or {Enter}") -> Either:
    return Either(
        "To re-roll, type the positions under the dice, in any order, then {Enter}. {A} marks all "
        f"five, and {{U}} {u_marks}. {{0}} after some positions clears them. On an empty line, "
        f"{none} rolls none.",
        f"{HOLDING} With none held, it throws all five.",
    )


def chance_to_beat(dice: Dice, places: Places, target: Dice, worth: Callable[[Dice], int]) -> float:
    """With one throw of the dice in these places."""
    kept = tuple(face for place, face in enumerate(dice) if place not in places)
    mark = worth(target)
    return sum(chance for thrown, chance in throws(len(places)) if worth(kept + thrown) > mark)


class DuelGuide(Guide[T]):
    def lessons(self, view: View[T], entry: Entry) -> Iterator[Lesson]:
        if entry == "amount":
            yield _STAKE
        elif view.turn == view.seat and view.ask != "bet":
            yield from self.choice_lessons(view, entry)

    def choice_lessons(self, view: View[T], entry: Entry) -> Iterator[Lesson]:
        return iter(())

    def bet_name(self, screen: GameScreen[T], bet: str) -> str:
        return f"Going {bet}"


_STAKE = Lesson(
    "bet",
    Either(
        "First, bet some play money: type an amount, then {Enter}. If you win, you gain as much "
        "as you bet.",
        "First tap chips to make up a bet, then {Bet}. If you win, you gain as much as you bet.",
    ),
)


class OneThrowGuide(Guide[Any]):
    def lessons(self, view: View[Any], entry: Entry) -> Iterator[Lesson]:
        if not view.staked:
            yield Lesson("bet", self.how_to)
