"""Chuck-a-Luck: one number, paid once for each of three dice that shows it."""

from engine.dice import FACES, Dice
from engine.games.onethrow import OneThrow
from engine.record import Record


class ChuckALuck(OneThrow):
    key = "chuck"
    title = "Chuck-a-Luck"
    dice_count = 3
    spots = tuple(map(str, FACES))

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return {"number": Record(cls.key, "", ("bet 1 1",))}

    @staticmethod
    def payout(spot: str, dice: Dice) -> int:
        return dice.count(int(spot)) or -1
