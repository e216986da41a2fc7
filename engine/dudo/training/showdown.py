"""Who wins when a bid is called, for every hand at once.

A reach is the chance that a seat holds each hand and has bid as it did. A value is the chance of
winning with each hand, times the whole of the other seat's reach.
"""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.dice import FACES
from engine.dudo.duel_table import hands, ladder
from engine.games.dudo import least_dice, matches

Array = NDArray[np.float32]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

NO_BID = -1  # the place on the ladder before the opening
NEVER = 99  # more dice than any table holds


class Cup:
    """The hands of so many dice."""

    def __init__(self, dice: int) -> None:
        self.dice = dice
        self.hands = list(hands(dice))
        ways = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
        self.chances = np.array([ways[hand] / ways.total() for hand in self.hands], np.float32)
        self.held = np.array([[matches(h, face, False) for h in self.hands] for face in FACES])
        # By face, count and hand; and by face, hand and count.
        self.exactly = (self.held[:, None, :] == np.arange(dice + 1)[:, None]).astype(np.float32)
        self.at_least = (self.held[:, :, None] >= np.arange(dice + 2)).astype(np.float32)


cup = cache(Cup)


class Ladder:
    """The bids of a hand, as arrays by face and place. The last column is for NO_BID."""

    def __init__(self, in_play: int) -> None:
        self.in_play = in_play
        self.bids = ladder(in_play)
        standing = [*self.bids, None]
        self.least = np.array([[least_dice(f, b, False) or NEVER for b in standing] for f in FACES])
        # With no bid to call, a call loses.
        self.named = np.array(
            [[*(b.dice if b.face == f else NEVER for b in self.bids), NEVER] for f in FACES]
        )
        self.named[0, NO_BID] = 0
        self.places = np.full((len(FACES), NEVER + 1), NO_BID)  # by face and dice
        for place, bid in enumerate(self.bids):
            self.places[FACES.index(bid.face), bid.dice] = place


class Claims:
    """So many dice of each face at each of some spots, as a seat with the cup `mine` sees them."""

    def __init__(self, dice: Ints, mine: Cup, theirs: Cup) -> None:
        self.mine, self._theirs = mine, theirs
        needed = np.clip(dice[:, :, None] - np.arange(mine.dice + 1), 0, theirs.dice + 1)
        self._cells = needed + (theirs.dice + 2) * np.arange(dice.size).reshape(*dice.shape, 1)

    def each_met(self, reach: Array, out: Array) -> None:
        """How much of their reach meets each claim, by face, spot and my hand."""
        np.matmul(self._by_count(reach), self.mine.exactly, out=out)

    def met(self, reach: Array) -> Array:
        """The same, summed over the faces. Their reach may differ by face."""
        exactly = self.mine.exactly.reshape(-1, len(self.mine.hands))
        met: Array = self._by_count(reach).transpose(1, 0, 2).reshape(-1, len(exactly)) @ exactly
        return met

    def unmet(self, reach: Array) -> Array:
        whole = reach @ np.ones((len(self._theirs.hands), 1), np.float32)
        unmet: Array = (whole.sum(axis=0) if whole.ndim > 2 else whole) - self.met(reach)
        return unmet

    def _by_count(self, reach: Array) -> Array:
        by_count: Array = (reach @ self._theirs.at_least).take(self._cells)
        return by_count


def endings(standing: Claims, raised: Claims, reach: Array) -> Array:
    """The value of a call, and then of a raise on each face that is itself called."""
    values = np.empty((1 + len(FACES), len(reach), len(raised.mine.hands)), np.float32)
    values[0] = standing.unmet(reach)
    raised.each_met(reach, out=values[1:])
    return values
