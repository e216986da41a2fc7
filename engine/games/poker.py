"""Poker Dice: three re-rolls, the better hand wins, and straights count for nothing."""

from engine.dice import Dice
from engine.game import Feat, View
from engine.games.showdown import Showdown, ShowdownTable
from engine.hands import hand_value
from engine.rating import ByChoices


def _won_with_five(view: View[ShowdownTable]) -> bool:
    return view.winner == view.seat and len(set(view.table.hands[view.seat])) == 1


def _overtook_four(view: View[ShowdownTable]) -> bool:
    if view.winner != view.seat or view.first is None:
        return False
    order = [(view.first + step) % view.seats for step in range(view.seats)]
    beaten = [view.table.hands[seat] for seat in order[: order.index(view.seat)]]
    return any(hand.count(face) >= 4 for hand in beaten for face in hand)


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
