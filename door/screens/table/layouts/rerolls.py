"""The one question for a re-roll, in every game that has them."""

from collections.abc import Callable
from functools import lru_cache

from door.screens.table.question import Answer, Question
from door.text import counted
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt, choices
from engine.dice import ALL_FIVE, Dice, Places, digits, unmatched
from engine.moves import IllegalMove, read_places, reroll_move

POSITIONS = "12345"
_NONE = ("0", "n", "")
_SEPARATORS = str.maketrans("", "", " ,")


def reroll_question(
    dice: Dice, left: int, none_does: str, if_none: Callable[[], Answer], *, alone: bool = False
) -> Question:
    """`alone` is for a game in which the letters of "no" and "none" would mean something next."""

    def marks(typed: str) -> Places:
        words = _words(typed)
        named = tuple(place for place in ALL_FIVE if POSITIONS[place] in words)
        return _by_letter(words, dice) or named

    def read(typed: str) -> Answer:
        words = _words(typed)
        if words in _NONE:
            return if_none()
        if words == "s" and not unmatched(dice):
            raise IllegalMove("Every die is matched. Name the positions to roll.")
        return reroll_move(_by_letter(words, dice) or read_places(words))

    return Question(_prompt(left, none_does, alone), read, marks)


def describe_reroll(dice: Dice, positions: str) -> str:
    kept = [face for place, face in enumerate(dice) if place not in read_places(positions)]
    return f"re-roll {positions}, keeping {digits(sorted(kept)) or 'none'}"


@lru_cache(maxsize=64)
def _prompt(left: int, none_does: str, alone: bool) -> Prompt:
    offered = (
        *choices(POSITIONS, "dice", "type", on="dice"),
        Choice("a", "all", "type"),
        Choice("s", "unmatched", "type"),
        Choice("0", none_does),
        Choice("n", none_does, alone=alone),
        Choice(ENTER, none_does),
    )
    return Prompt(f"Roll which dice? ({counted(left, 're-roll')} left)", offered, entry="dice")


def _words(typed: str) -> str:
    return typed.lower().translate(_SEPARATORS)


def _by_letter(words: str, dice: Dice) -> Places:
    return unmatched(dice) if words == "s" else ALL_FIVE if words == "a" else ()
