"""The dice as arrays over kinds of hand."""

import numpy as np
from numpy.typing import NDArray

from engine.dice import Dice, replaced, throws
from engine.liar.levels import COUNTS, LEVELS, draw, kinds, level
from engine.liar.order import ordinal

Array = NDArray[np.float32]

_KIND = kinds()
KINDS = len(set(_KIND.values()))


def _summed(throws: list[tuple[Dice, float]]) -> Array:
    found = [_KIND[tuple(sorted(hand))] for hand, _ in throws]
    return np.bincount(found, [chance for _, chance in throws], KINDS).astype(np.float32)


DEALT = _summed(list(throws(5)))


def _by_kind(by_hand: dict[Dice, Array] | dict[Dice, float]) -> Array:
    """The mean over each kind's hands."""
    shares = np.zeros((KINDS, len(_KIND)))
    for column, (hand, chance) in enumerate(throws(5)):
        shares[_KIND[hand], column] = chance / DEALT[_KIND[hand]]
    return np.asarray(shares @ np.array([by_hand[hand] for hand, _ in throws(5)]), np.float32)


def _rerolled(hand: Dice, count: int) -> Array:
    places = draw(hand, count)
    return _summed([(replaced(hand, places, dice), chance) for dice, chance in throws(count)])


# By count of dice: the chance of going from one kind (row) to another (column).
REROLLED = {n: _by_kind({hand: _rerolled(hand, n) for hand in _KIND}) for n in COUNTS}


def shown(claimed: int, rerolls: int) -> Array:
    """What the doubter wins at the show, by its own kind (row) and the claimant's (column)."""
    true = _by_kind({hand: float(level(ordinal(hand)) >= claimed) for hand in _KIND})
    ties = np.zeros(KINDS, np.float32)
    if claimed == len(LEVELS) - 1:
        ace = 1 - (5 / 6) ** rerolls
        ties = _by_kind({hand: ace ** (5 - hand.count(1)) for hand in _KIND})
    return (1 - true + np.outer(ties - 1, true)).astype(np.float32)
