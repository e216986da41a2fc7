"""Poker Dice."""

from door.tables.layouts.duel import FREE_STAKE, HANDS, HIGH_DIE, reminder, rerolling
from door.tables.layouts.showdown import ShowdownScreen
from door.ui.colours import GREEN
from engine.dice import Dice
from engine.games.poker import PokerDice
from engine.hands import hand_name


class PokerScreen(ShowdownScreen):
    game = PokerDice
    nickname = "Poker"
    felt = GREEN
    blurb = "best hand wins"
    why_begin_here = "Roll five dice, and make a better hand than the house."
    emblem = (1, 1, 1, 5, 5)
    rerolls_each = PokerDice.reroll_limit
    aim = "Three re-rolls each. The better hand wins."
    notes = reminder(
        "Best first",
        *("Five alike", "Four alike", "Full house", "Three alike", "Two pairs", "A pair"),
        listed=True,
    )
    rules = (
        "Make a better hand than your opponent with five dice and up to three re-rolls. "
        "Straights count for nothing here.",
        f"{HIGH_DIE} That seat plays its hand out in the open, and the other then knows what "
        "to beat. Hands of equal value push.",
        rerolling(),
        FREE_STAKE,
        HANDS,
    )

    def describe(self, dice: Dice) -> str:
        return f"{hand_name(dice, straights=False)} ({PokerDice.worth(dice)})"
