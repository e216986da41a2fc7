"""Under/Over: two dice, against 7."""

from engine.dice import Dice
from engine.games.onethrow import OneThrow

ODDS = {"under": 1, "seven": 4, "over": 1}


def winning_spot(dice: Dice) -> str:
    total = sum(dice)
    return "seven" if total == 7 else "under" if total < 7 else "over"


class UnderOver(OneThrow):
    key = "underover"
    title = "Under/Over"
    dice_count = 2
    spots = tuple(ODDS)

    @staticmethod
    def payout(spot: str, dice: Dice) -> int:
        return ODDS[spot] if spot == winning_spot(dice) else -1
