"""Poker Dice: three re-rolls, the better hand wins, and straights count for nothing."""

from engine.dice import Dice
from engine.games.showdown import Showdown
from engine.hands import hand_value


class PokerDice(Showdown):
    key = "poker"
    title = "Poker Dice"
    reroll_limit = 3

    @staticmethod
    def worth(dice: Dice) -> int:
        return hand_value(dice, straights=False)
