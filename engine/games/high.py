"""High Dice: five re-rolls, and the higher sum of spots wins."""

from engine.dice import Dice
from engine.game import Feat, View
from engine.games.showdown import Showdown, ShowdownTable
from engine.rating import ByChoices


def _made_thirty(view: View[ShowdownTable]) -> bool:
    return sum(view.table.hands[view.seat]) == 30


class HighDice(Showdown):
    key = "high"
    title = "High Dice"
    reroll_limit = 5
    rated_by = ByChoices(practised_cost=0.015)
    match_wins = 2
    feats = (Feat("high-thirty", "The Ceiling", "Finish on 30", _made_thirty),)

    @staticmethod
    def worth(dice: Dice) -> int:
        return sum(dice)
