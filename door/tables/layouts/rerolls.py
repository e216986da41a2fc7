"""The one question for a re-roll, in every game that has them."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Literal

from msgspec import Struct

from door.base.text import counted
from door.tables.question import Answer, Question, refuse_to_leave
from door.ui.input.keys import ENTER
from door.ui.parts.dice import spoken
from door.ui.prompt import Choice, Prompt, choices
from engine.dice import ALL_FIVE, Dice, Places, unmatched
from engine.moves import IllegalMove, places_of, read_places, reroll_move

POSITIONS = "12345"
NONE_KEY = "0"
_SEPARATORS = str.maketrans("", "", " ,")


Cost = Literal["", "rolling", "turn"]  # what the player ends by rolling no dice


class Spare(Struct, frozen=True):
    """The dice that U rolls."""

    called: str
    others_called: str  # for a browser, which holds them
    places: Callable[[Dice], Places]
    if_none: str


UNMATCHED = Spare(
    "unmatched", "matches", unmatched, "Every die is matched. Name the positions to roll."
)


def reroll_question(
    dice: Dice,
    left: int,
    none_does: str,
    if_none: Callable[[], Answer],
    *,
    spare: Spare | None = UNMATCHED,
    costs: Cost = "",
) -> Question:
    by_letter = {"a": ALL_FIVE, "all": ALL_FIVE, "u": spare.places(dice) if spare else ()}

    def marks(typed: str) -> Places:
        words = _words(typed)
        named = tuple(place for place in ALL_FIVE if POSITIONS[place] in words)
        return by_letter.get(words) or named

    def read(typed: str) -> Answer:
        words = _words(typed)
        if typed == none_does:
            return if_none()
        refuse_to_leave(words)
        if words == "u" and spare and not by_letter["u"]:
            raise IllegalMove(spare.if_none)
        return reroll_move(by_letter.get(words) or read_places(words, len(dice)))

    to_roll = "".join(POSITIONS[place] for place in by_letter["u"])
    return Question(_prompt(left, spare, to_roll, none_does, costs), read, marks)


def describe_reroll(dice: Dice, positions: str) -> str:
    """By the faces that stay, since those to roll would be taken for positions to type."""
    places = places_of(positions)
    kept = tuple(sorted(face for place, face in enumerate(dice) if place not in places))
    return f"keep {spoken(kept)}, re-roll the rest" if kept else "re-roll all five"


@lru_cache(maxsize=128)
def _prompt(left: int, spare: Spare | None, to_roll: str, none_does: str, costs: Cost) -> Prompt:
    offered = [
        *choices(POSITIONS, "dice", "type", on="dice"),
        Choice("a", "all", "type", touch_label="", fills=POSITIONS),
    ]
    if spare and to_roll:
        holds = f"hold {spare.others_called}" if to_roll != POSITIONS else ""
        offered.append(Choice("u", spare.called, "type", touch_label=holds, fills=to_roll))
    none = partial(Choice, does=none_does, id=none_does)
    if costs == "turn":
        offered.append(none("s"))
    offered += [
        none(NONE_KEY, mid_line="clears"),
        none("n", does=""),
        none(ENTER, guarded=bool(costs)),
    ]
    to_go = f"({counted(left, 're-roll')} left)"
    return Prompt(
        f"Roll which dice? {to_go}",
        tuple(offered),
        entry="dice",
        explained="u" if spare and not to_roll else "",
        escape=None if costs else none_does,
        touch_label=f"Hold which dice? {to_go}",
    )


def _words(typed: str) -> str:
    return typed.lower().translate(_SEPARATORS)
