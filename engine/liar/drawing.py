"""Which dice a plain player re-rolls, and how likely that is to help."""

from functools import cache
from itertools import accumulate

from engine.dice import ALL_FIVE, Dice, Places, throws
from engine.liar.order import TOP, ordinal


def best_draw(hand: Dice, claim: Dice) -> tuple[Places, float]:
    """The re-roll most likely to beat `claim` in one throw, and its chance.

    Only whole sets are kept, as at a kitchen table: all the matched dice, or all of one face.
    """
    step = ordinal(claim)
    matched = {face for face in hand if hand.count(face) > 1}
    draws = {
        tuple(place for place in ALL_FIVE if hand[place] not in kept) or ALL_FIVE
        for kept in (matched, *({face} for face in hand))
    }
    chances = {
        places: _beats(tuple(sorted(hand[p] for p in ALL_FIVE if p not in places)))[step]
        for places in sorted(draws)
    }
    return max(chances.items(), key=lambda draw: draw[1])


@cache
def _beats(kept: Dice) -> list[float]:
    """By ordinal: the chance that a throw of the other dice beats it."""
    chances = [0.0] * (TOP + 1)
    for dice, chance in throws(5 - len(kept)):
        chances[ordinal(kept + dice)] += chance
    return [*accumulate(chances[:0:-1], initial=0.0)][::-1]
