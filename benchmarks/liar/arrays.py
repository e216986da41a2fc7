"""The rules as arrays over the 252 hands."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.dice import ALL_FIVE, Dice, Places, throws
from engine.hands import HANDS
from engine.liar.order import CLAIMS, ordinal

Array = NDArray[np.float32]

INDEX = {hand: number for number, hand in enumerate(HANDS)}
DEALT = np.array([chance for _, chance in throws(5)], np.float32)

# By claim and hand: what the claimant wins if it is called.
TRUTH = np.float32(2) * (np.arange(len(CLAIMS))[:, None] <= [ordinal(hand) for hand in HANDS]) - 1

REROLLS: list[Places] = [places for n in range(1, 6) for places in combinations(ALL_FIVE, n)]
_KEEPS = [dice for size in range(5) for dice, _ in throws(size)]
_KEEP_INDEX = {kept: number for number, kept in enumerate(_KEEPS)}


def _drawn(kept: Dice) -> Array:
    chances = np.zeros(len(HANDS), np.float32)
    for dice, chance in throws(5 - len(kept)):
        chances[INDEX[tuple(sorted(kept + dice))]] = chance
    return chances


DRAWN = np.array([_drawn(kept) for kept in _KEEPS])  # by kept dice: the chance of each new hand
THROWN = np.array([5 - len(kept) for kept in _KEEPS])  # by kept dice: how many were rolled

# By re-roll and hand: the kept dice.
KEPT = np.array(
    [
        [_KEEP_INDEX[tuple(hand[p] for p in ALL_FIVE if p not in places)] for hand in HANDS]
        for places in REROLLS
    ]
)
