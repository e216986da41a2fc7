"""High Dice: five re-rolls, and the higher sum of spots wins."""

from engine.dice import Dice
from engine.games.showdown import Showdown


class HighDice(Showdown):
    key = "high"
    title = "High Dice"
    reroll_limit = 5

    @staticmethod
    def worth(dice: Dice) -> int:
        return sum(dice)
