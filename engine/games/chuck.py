"""Chuck-a-Luck: one number, paid once for each of three dice that shows it."""

from engine.dice import FACES, Dice
from engine.games.onethrow import OneThrow


class ChuckALuck(OneThrow):
    key = "chuck"
    title = "Chuck-a-Luck"
    dice_count = 3
    spots = tuple(map(str, FACES))

    @staticmethod
    def payout(spot: str, dice: Dice) -> int:
        return dice.count(int(spot)) or -1
