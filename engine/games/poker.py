"""Poker Dice: three re-rolls, the better hand wins, and straights count for nothing."""

from typing import TYPE_CHECKING

from engine.dice import Dice
from engine.games.showdown import Showdown, ShowdownTable
from engine.hands import hand_value
from engine.rating import ByChoices

if TYPE_CHECKING:
    from engine.advisors.base import Advisor


class PokerDice(Showdown):
    key = "poker"
    title = "Poker Dice"
    reroll_limit = 3
    rated_by = ByChoices(practised_cost=0.027)

    @classmethod
    def advisor(cls) -> "Advisor[ShowdownTable]":
        from engine.advisors.showdown import PokerAdvisor

        return PokerAdvisor(cls)

    @staticmethod
    def worth(dice: Dice) -> int:
        return hand_value(dice, straights=False)
