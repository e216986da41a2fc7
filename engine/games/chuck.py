"""Chuck-a-Luck: one number, paid once for each of three dice that shows it."""

from engine.dice import FACES, Dice
from engine.game import Feat, View
from engine.games.onethrow import OneThrow, OneThrowTable
from engine.record import Record


def _came_up_thrice(view: View[OneThrowTable]) -> bool:
    return view.table.dice.count(int(view.table.spot)) == 3


class ChuckALuck(OneThrow):
    key = "chuck"
    title = "Chuck-a-Luck"
    dice_count = 3
    spots = tuple(map(str, FACES))
    feats = (
        Feat("chuck-triple", "Full Cage", "See your number on all three dice", _came_up_thrice),
    )

    @classmethod
    def bets_with_odds(cls) -> dict[str, Record]:
        return {"number": Record(cls.key, "", ("bet 1 1",))}

    @staticmethod
    def payout(spot: str, dice: Dice) -> int:
        return dice.count(int(spot)) or -1
