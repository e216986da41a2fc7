"""The one prompt for a re-roll, in every game that has them."""

from door.screens.games.base import GameScreen
from door.screens.prompts import ask_line
from door.text import counted
from engine.dice import ALL_FIVE, Dice, Places, unmatched
from engine.moves import IllegalMove, read_places

_SEPARATORS = str.maketrans("", "", " ,")


async def ask_reroll(screen: GameScreen, dice: Dice, left: int, none_means: str) -> Places:
    """The places to roll again, which may be none."""

    def follow(typed: str) -> str:
        typed = "" if typed.endswith("0") else typed
        words = typed.lower().translate(_SEPARATORS)
        named = tuple(place for place in ALL_FIVE if str(place + 1) in words)
        screen.marked = _by_letter(words, dice) or named
        return typed

    options = (("1-5", "dice"), ("A", "all"), ("S", "unmatched"), ("0 N Enter", none_means))
    label = f"Roll which dice? ({counted(left, 're-roll')} left)"
    try:
        typed = await ask_line(screen.visit, label, options, hot={"0", "n"}, edit=follow)
    finally:
        screen.marked = ()
    return read_reroll(typed, dice)


def read_reroll(typed: str, dice: Dice) -> Places:
    words = typed.lower().translate(_SEPARATORS)
    if words in ("", "0", "n"):
        return ()
    if words == "s" and not unmatched(dice):
        raise IllegalMove("Every die is matched. Name the positions to roll.")
    return _by_letter(words, dice) or read_places(words)


def _by_letter(words: str, dice: Dice) -> Places:
    return unmatched(dice) if words == "s" else ALL_FIVE if words == "a" else ()
