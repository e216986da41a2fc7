"""The histories that are solved, in a layer for each number of bids made.

A spot is one history. Its exit on a face is the lowest raise on that face that has not been made
a spot. To take an exit is to be called, so a higher raise on the face could do no better.
"""

from dataclasses import dataclass

import numpy as np

from engine.dice import FACES
from engine.dudo.training.showdown import Array, Claims, Cup, Ints, Ladder, Mask, endings


@dataclass
class PerMove:
    """A number for each move of a layer, and each of the mover's hands."""

    ends: Array  # by ending and spot: the call, and then for the rival each exit
    onward: Array  # by spot of the next layer: the raise that leads there


class Layer:
    def __init__(self, ladder: Ladder, mover: Cup, other: Cup, is_rivals: bool) -> None:
        self.ladder, self.mover, self.other, self.is_rivals = ladder, mover, other, is_rivals
        self.places: Ints = np.zeros(0, np.intp)  # of each spot's standing bid
        self.parents: Ints = np.zeros(0, np.intp)  # of the next layer's spots, in order
        self.exits: Ints = np.zeros((len(FACES), 0), np.intp)  # their dice, by face and spot
        self.regret, self.policy, self.total = self._zeros(), self._zeros(), self._zeros()
        self.index()

    def following(self) -> "Layer":
        return Layer(self.ladder, self.other, self.mover, not self.is_rivals)

    def add_spots(self, places: Ints, before: Ints) -> None:
        self.places = np.insert(self.places, before, places)
        self.exits = np.insert(self.exits, before, self.ladder.least[:, places], axis=1)
        self.parents += np.searchsorted(before, self.parents, side="right")
        for numbers in (self.regret, self.policy, self.total):
            numbers.ends = np.insert(numbers.ends, before, 0, axis=1)

    def open_exits(self, chosen: Mask, following: "Layer") -> None:
        """Make a spot of each of these, by face and spot."""
        spots, faces = np.nonzero(chosen.T)
        before = np.searchsorted(self.parents, spots)
        following.add_spots(self.ladder.places[faces, self.exits[faces, spots]], before)
        self.parents = np.insert(self.parents, before, spots)
        self.exits[faces, spots] += 1
        for numbers in (self.regret, self.policy, self.total):
            numbers.onward = np.insert(numbers.onward, before, 0, axis=0)
            if self.is_rivals:
                numbers.onward[before + np.arange(len(before))] = numbers.ends[1 + faces, spots]
                numbers.ends[1 + faces, spots] = 0

    def keep(self, spots: Mask, children: Mask) -> None:
        """Drop every other spot of this layer, and every other raise to the next."""
        self.places, self.exits = self.places[spots], self.exits[:, spots]
        self.parents = (np.cumsum(spots) - 1)[self.parents[children]]
        for numbers in (self.regret, self.policy, self.total):
            numbers.ends = numbers.ends.compress(spots, axis=1)
            numbers.onward = numbers.onward[children]

    def index(self) -> None:
        """Get ready for play, after any change of spots."""
        named = self.ladder.named[:, self.places]
        self._standing = Claims(named, self.mover, self.other)
        self._raised = Claims(self.exits, self.mover, self.other)
        self._others_standing = Claims(named, self.other, self.mover)
        self._others_raised = Claims(self.exits, self.other, self.mover)
        # Spots with as many children go together, which is far quicker than `reduceat`.
        spots, firsts, sizes = np.unique(self.parents, return_index=True, return_counts=True)
        self._broods = [
            (spots[sizes == size], firsts[sizes == size] + np.arange(size)[:, None])
            for size in np.unique(sizes)
        ]
        self.normalised(self.policy)

    def endings(self, reach: Array) -> Array:
        """The mover's value of each of its endings, against the other's reach."""
        return self.call_and_exits(reach) if self.is_rivals else self._standing.unmet(reach)[None]

    def call_and_exits(self, reach: Array) -> Array:
        return endings(self._standing, self._raised, reach)

    def others_value(self, flow: Array) -> Array:
        """The other seat's value at each spot from its endings, given the mover's reach of each."""
        value = self._others_standing.met(flow[0])
        if self.is_rivals:
            value += self._others_raised.unmet(flow[1:])
        return value

    def combine(self, ends: Array, onward: Array, how: np.ufunc = np.add) -> Array:
        """Combine into each spot's row of `ends` the rows of the spots that it leads to."""
        for spots, children in self._broods:
            ends[spots] = how(ends[spots], how.reduce(onward[children], axis=0))
        return ends

    def normalised(self, weights: PerMove) -> PerMove:
        """The weights as chances, in place. A hand with no weight at all calls."""
        whole = self.combine(weights.ends.sum(axis=0), weights.onward)
        is_empty = whole < 1e-30
        weights.ends[0] += is_empty
        scale = 1 / (whole + is_empty)
        weights.ends *= scale
        weights.onward *= scale[self.parents]
        return weights

    def average(self) -> PerMove:
        return self.normalised(PerMove(self.total.ends.copy(), self.total.onward.copy()))

    def _zeros(self) -> PerMove:
        hands = len(self.mover.hands)
        ends = np.zeros((1 + len(FACES) * self.is_rivals, 0, hands), np.float32)
        return PerMove(ends, np.zeros((0, hands), np.float32))
