"""The one question for a re-roll, in every game that has them."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from door.base.text import counted
from door.tables.question import Answer, Question
from door.ui.input.keys import ENTER
from door.ui.parts.dice import spoken
from door.ui.prompt import Choice, Prompt, choices
from engine.dice import ALL_FIVE, Dice, Places, unmatched
from engine.moves import IllegalMove, read_places, reroll_move

POSITIONS = "12345"
NONE_KEY = "0"
_NONE = (NONE_KEY, "n", "")
_LEAVING = ("q", "quit", "menu")
_SEPARATORS = str.maketrans("", "", " ,")


class Spare(Struct, frozen=True):
    """The dice that S rolls."""

    called: str
    places: Callable[[Dice], Places]
    if_none: str


UNMATCHED = Spare("unmatched", unmatched, "Every die is matched. Name the positions to roll.")


def reroll_question(
    dice: Dice,
    left: int,
    none_does: str,
    if_none: Callable[[], Answer],
    *,
    spare: Spare | None = UNMATCHED,
    ends_turn: bool = False,
) -> Question:
    """`ends_turn` says that rolling none cannot be undone."""
    by_letter = {"a": ALL_FIVE, "all": ALL_FIVE, "s": spare.places(dice) if spare else ()}

    def marks(typed: str) -> Places:
        words = _words(typed)
        named = tuple(place for place in ALL_FIVE if POSITIONS[place] in words)
        return by_letter.get(words) or named

    def read(typed: str) -> Answer:
        words = _words(typed)
        if words in (*_NONE, _words(none_does)):
            return if_none()
        if words in _LEAVING:
            raise IllegalMove("The round is not over. F3 or /menu leaves it for later.")
        if words == "s" and spare and not by_letter["s"]:
            raise IllegalMove(spare.if_none)
        return reroll_move(by_letter.get(words) or read_places(words))

    s_does = spare.called if spare and by_letter["s"] else ""
    return Question(_prompt(left, s_does, none_does, ends_turn), read, marks)


def describe_reroll(dice: Dice, positions: str) -> str:
    """By their faces. The table lights the dice, which shows their positions."""
    places = read_places(positions)
    rolled = tuple(sorted(dice[place] for place in places))
    kept = tuple(sorted(face for place, face in enumerate(dice) if place not in places))
    return f"keep {spoken(kept)}, re-roll {spoken(rolled)}" if kept else "re-roll all five"


@lru_cache(maxsize=128)
def _prompt(left: int, s_does: str, none_does: str, ends_turn: bool) -> Prompt:
    offered = [*choices(POSITIONS, "dice", "type", on="dice"), Choice("a", "all", "type")]
    if s_does:
        offered.append(Choice("s", s_does, "type"))
    offered += [
        Choice(NONE_KEY, none_does, mid_line="clears"),
        Choice("n", none_does),
        Choice(ENTER, none_does, deliberate=True),
    ]
    to_go = f"({counted(left, 're-roll')} left)"
    return Prompt(
        f"Roll which dice? {to_go}",
        tuple(offered),
        entry="dice",
        escape=None if ends_turn else NONE_KEY,
        touch_label=f"Tap dice to hold them. {to_go}",
    )


def _words(typed: str) -> str:
    return typed.lower().translate(_SEPARATORS)
