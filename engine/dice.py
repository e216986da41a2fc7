"""Dice as plain values."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod

Dice = tuple[int, ...]
Places = tuple[int, ...]  # positions within a hand, from 0, ascending

FACES = (1, 2, 3, 4, 5, 6)
ALL_FIVE: Places = (0, 1, 2, 3, 4)


def digits(dice: Iterable[int]) -> str:
    return "".join(map(str, dice))


def from_digits(text: str) -> Dice:
    return tuple(map(int, text))


def replaced(dice: Dice, places: Places, faces: Dice) -> Dice:
    """The hand after a re-roll: every other die keeps its position."""
    hand = list(dice)
    for place, face in zip(places, faces, strict=True):
        hand[place] = face
    return tuple(hand)


def unmatched(dice: Dice) -> Places:
    return tuple(place for place, face in enumerate(dice) if dice.count(face) == 1)


def other_than(dice: Dice, face: int) -> Places:
    return tuple(place for place, shown in enumerate(dice) if shown != face)


@cache
def throws(count: int) -> tuple[tuple[Dice, float], ...]:
    """Every sorted throw of `count` dice, with its chance."""
    return tuple(
        (dice, factorial(count) / prod(map(factorial, Counter(dice).values())) / 6**count)
        for dice in combinations_with_replacement(FACES, count)
    )
