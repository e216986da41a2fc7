"""Poker Dice: three re-rolls, the better hand wins, and straights count for nothing."""

from engine.dice import Dice
from engine.game import Feat, View
from engine.games.showdown import Showdown, ShowdownTable
from engine.hands import hand_value
from engine.rating import ByChoices


def _won_with_five(view: View[ShowdownTable]) -> bool:
    return view.winner == view.seat and len(set(view.table.hands[view.seat])) == 1


def _overtook_four(view: View[ShowdownTable]) -> bool:
    if view.winner != view.seat or view.first in (None, view.seat):
        return False
    beaten = view.table.hands[1 - view.seat]
    return max(map(beaten.count, beaten), default=0) >= 4


class PokerDice(Showdown):
    key = "poker"
    title = "Poker Dice"
    reroll_limit = 3
    rated_by = ByChoices(practised_cost=0.027)
    match_wins = 2
    feats = (
        Feat("poker-five", "Full Set", "Win with five alike", _won_with_five),
        Feat(
            "poker-overtake",
            "From Behind",
            "Go second, and beat four alike or better",
            _overtook_four,
        ),
    )

    @staticmethod
    def worth(dice: Dice) -> int:
        return hand_value(dice, straights=False)
