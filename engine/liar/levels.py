"""The strong opponent's coarser picture of the dice.

Neighbouring ordinals form a *level*, and hands of one level that draw alike form a *kind*.
"""

from bisect import bisect_right
from functools import cache

from engine.dice import ALL_FIVE, Dice, Places, from_digits
from engine.hands import HANDS
from engine.liar.order import TOP, ordinal

# The lowest hand of each level; each line is a band. Levels are narrow where rounds often end.
_BANDS = (
    "12346 22134 33124 44123 55123 66123 11234",
    "33221 55331 66441 66551 11552",
    "22213 22236 33312 33326 44412 44425",
    "55512 55524 66612 66624",
    "11123 11135 12345 23456",
    "22233 33322 44422 44466",
    "55522 55566 66622 66655 11122 11155",
    "22221 22225 33331 33335 44441 44445",
    "55551 55554 66661 66664",
    "11112 11115 22222 33333 44444 55555 66666 11111",
)
_FLOORS = [ordinal(from_digits(hand)) for band in _BANDS for hand in band.split()]
_OPEN_STRAIGHT = (2, 3, 4, 5)

LEVELS = tuple(map(range, _FLOORS, [*_FLOORS[1:], TOP + 1]))  # the ordinals of each
BAND = tuple(number for number, band in enumerate(_BANDS) for _ in band.split())  # by level
COUNTS = (1, 2, 3, 4, 5)  # how many dice a re-roll may take


def level(step: int) -> int:
    """The level of an ordinal; -1 before the first claim."""
    return bisect_right(_FLOORS, step) - 1


def draw(hand: Dice, count: int) -> Places:
    """Which dice go when `count` are re-rolled: the smallest sets, and the lowest of those."""
    if count == 1 and _is_open(hand):
        kept = [hand.index(face) for face in _OPEN_STRAIGHT]
        return tuple(place for place in ALL_FIVE if place not in kept)
    return tuple(sorted(sorted(ALL_FIVE, key=lambda p: _worth(hand, hand[p]))[:count]))


@cache
def kinds() -> dict[Dice, int]:
    """The kind of every sorted hand, numbered from 0 in order of level."""
    traits = {hand: _traits(hand) for hand in HANDS}
    numbers = {found: number for number, found in enumerate(sorted(set(traits.values())))}
    return {hand: numbers[found] for hand, found in traits.items()}


def _traits(hand: Dice) -> tuple[int, bool, tuple[int, int]]:
    return level(ordinal(hand)), _is_open(hand), max(_worth(hand, face) for face in set(hand))


def _is_open(hand: Dice) -> bool:
    return set(hand).issuperset(_OPEN_STRAIGHT)


def _worth(hand: Dice, face: int) -> tuple[int, int]:
    return hand.count(face), 7 if face == 1 else face
