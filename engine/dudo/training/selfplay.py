"""Old Hoot and his rival learn one game, by predictive CFR+ over every hand at once."""

from collections.abc import Iterator

import numpy as np

from engine.dudo.training.honest import Honest
from engine.dudo.training.showdown import NO_BID, Array, Ints, Ladder, cup
from engine.dudo.training.tree import Layer, PerMove


class SelfPlay:
    """`honesty` is how often, unknown to him, an honest player takes the rival's seat."""

    def __init__(self, his_dice: int, rivals_dice: int, he_opens: bool, honesty: float) -> None:
        self.dice = his_dice, rivals_dice  # indexed by `is_rival`
        opener, other = map(cup, self.dice if he_opens else self.dice[::-1])
        first = Layer(Ladder(his_dice + rivals_dice), opener, other, is_rivals=not he_opens)
        first.add_spots(np.array([NO_BID]), np.array([0]))
        self.layers = [first]
        self._honest = Honest(first.ladder, cup(rivals_dice), cup(his_dice))
        self._honest_odds = honesty / (1 - honesty)
        self._steps = 0
        self.index()

    def index(self) -> None:
        """Get ready for play, after any change of spots."""
        self.layers = [layer for layer in self.layers if len(layer.places)]
        for layer in self.layers:
            layer.index()
        # By layer: the honest players' reach of each of his spots, or of each of their endings.
        policies = self._honest.policies(self.layers, self.raises())
        reaches = self.reaches(True, policies, self._honest_odds)
        self.honest_reaches = [
            policy.ends * reach if layer.is_rivals else reach
            for layer, policy, reach in zip(self.layers, policies, reaches, strict=False)
        ]

    def count(self, is_rivals: bool) -> int:
        """How many spots one of them has."""
        return sum(len(layer.places) for layer in self.layers if layer.is_rivals == is_rivals)

    def step(self, weight: float) -> None:
        """Each learns once. Its play counts in the average by `weight`."""
        self._steps += 1
        for is_rival in (False, True):
            self._learn(is_rival, weight)

    def fade_average(self, kept: float) -> None:
        for layer in self.layers:
            layer.total.ends *= kept
            layer.total.onward *= kept

    def least_won(self) -> float:
        """His chance of winning the hand from a best response, if he plays his average."""
        average = [layer.average() for layer in self.layers]
        reaches = self.reaches(False, average)
        value = self.no_values(True)
        for depth, layer in self.deepest_first():
            if layer.is_rivals:
                value = layer.combine(layer.endings(reaches[depth]).max(axis=0), value, np.maximum)
            else:
                flow = average[depth].ends * reaches[depth]
                value = layer.combine(layer.others_value(flow), value)
        return 1 - float(value[0] @ cup(self.dice[True]).chances)

    def reaches(self, is_rival: bool, policies: list[PerMove], scale: float = 1) -> list[Array]:
        """The seat's reach in each layer, and in the empty one after the last."""
        reaches = [cup(self.dice[is_rival]).chances[None] * np.float32(scale)]
        for layer, policy in zip(self.layers, policies, strict=True):
            reaches.append(reaches[-1][layer.parents])
            if layer.is_rivals == is_rival:
                reaches[-1] *= policy.onward
        return reaches

    def raises(self) -> list[Ints]:
        """For each layer, the places of the bids that lead onward from it."""
        return [*(layer.places for layer in self.layers[1:]), np.zeros(0, np.intp)]

    def deepest_first(self) -> Iterator[tuple[int, Layer]]:
        return reversed(list(enumerate(self.layers)))

    def no_values(self, is_rival: bool) -> Array:
        """The seat's values in the empty layer."""
        return np.zeros((0, len(cup(self.dice[is_rival]).hands)), np.float32)

    def _learn(self, is_rival: bool, weight: float) -> None:
        """The other seat's reach is at hand, so its average is kept here too."""
        reaches = self.reaches(not is_rival, [layer.policy for layer in self.layers])
        value = self.no_values(is_rival)
        for depth, layer in self.deepest_first():
            is_own = layer.is_rivals == is_rival
            reach = reaches[depth] if is_own else layer.policy.ends * reaches[depth]
            if not is_own:
                layer.total.ends += weight * reach
                layer.total.onward += weight * reaches[depth + 1]
            if not is_rival:
                reach += self.honest_reaches[depth]
            # Later regrets count for more.
            if is_own:
                value = _improve(layer, PerMove(layer.endings(self._steps * reach), value))
            else:
                value = layer.combine(self._steps * layer.others_value(reach), value)


def _improve(layer: Layer, values: PerMove) -> Array:
    """Update the mover's regrets and policy, using up `values`. Returns the value of each spot."""
    policy, regret = layer.policy, layer.regret
    value: Array = np.einsum("esh,esh->sh", policy.ends, values.ends)
    layer.combine(value, policy.onward * values.onward)
    values.ends -= value
    values.onward -= value[layer.parents]
    for latest, summed in ((values.ends, regret.ends), (values.onward, regret.onward)):
        summed += latest
        np.maximum(summed, 0, out=summed)
        latest += summed  # the prediction: that the same regret will come again
        np.maximum(latest, 0, out=latest)
    layer.policy = layer.normalised(values)
    return value
