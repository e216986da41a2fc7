"""Which dice a plain player re-rolls, and how likely that is to help."""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

from engine.dice import ALL_FIVE, FACES, Dice, Places
from engine.liar.ladder import rung


@cache
def throws(count: int) -> tuple[tuple[Dice, float], ...]:
    """Every sorted throw of `count` dice, with its chance."""
    return tuple(
        (dice, factorial(count) / prod(map(factorial, Counter(dice).values())) / 6**count)
        for dice in combinations_with_replacement(FACES, count)
    )


def best_draw(hand: Dice, claim: Dice) -> tuple[Places, float]:
    """The re-roll most likely to beat `claim` in one throw, and its chance.

    Only whole sets are kept, as at a kitchen table: all the matched dice, or all of one face.
    """
    matched = {face for face in hand if hand.count(face) > 1}
    draws = {
        tuple(place for place in ALL_FIVE if hand[place] not in kept) or ALL_FIVE
        for kept in (matched, *({face} for face in hand))
    }
    chances = {
        places: _chance(tuple(sorted(hand[p] for p in ALL_FIVE if p not in places)), rung(claim))
        for places in sorted(draws)
    }
    return max(chances.items(), key=lambda draw: draw[1])


def _chance(kept: Dice, step: int) -> float:
    return sum(chance for reached, chance in _outcomes(kept) if reached > step)


@cache
def _outcomes(kept: Dice) -> list[tuple[int, float]]:
    return [(rung(kept + dice), chance) for dice, chance in throws(5 - len(kept))]
