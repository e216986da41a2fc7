"""Growing the tree where its limits cost Old Hoot most, and cutting what he does not use."""

import numpy as np

from engine.dice import FACES
from engine.dudo.training.selfplay import SelfPlay
from engine.dudo.training.showdown import Array, Claims, Mask, endings
from engine.dudo.training.tree import Layer

_UNUSED = 1e-3  # a raise is cut if it is less of his play at its spot
_NEGLIGIBLE = 1e-9
_ROUNDS = 30  # of growing, playing and cutting
_SETTLING_ROUNDS = 10  # the last of them, which only replace what was cut
_STEPS = 8  # in a round
_LAST_STEPS = 120
_FIRST_SPOTS = 50
_NEW_RAISES = 0.15  # in a round, for each spot of the tree
_AVERAGE_KEPT = 0.3  # from one round to the next


def solve(his_dice: int, rivals_dice: int, he_opens: bool, spots: int, honesty: float) -> SelfPlay:
    """Train on a tree in which he has at most so many spots."""
    play = SelfPlay(his_dice, rivals_dice, he_opens, honesty)
    for done in range(_ROUNDS):
        grown = min(1, (done + 1) / (_ROUNDS - _SETTLING_ROUNDS))
        wanted = int(_FIRST_SPOTS * (spots / _FIRST_SPOTS) ** grown)
        his, rivals = play.count(is_rivals=False), play.count(is_rivals=True)
        _grow(play, wanted - his, int(20 + _NEW_RAISES * (his + rivals)))
        play.fade_average(_AVERAGE_KEPT)
        for step in range(_STEPS):
            play.step(step + 1)
        _prune(play)
    play.fade_average(0)
    for step in range(_LAST_STEPS):
        play.step((step + 1) ** 2)
    return play


def _grow(play: SelfPlay, his_spots: int, his_raises: int) -> None:
    gains = _gains(play)
    bars = {
        is_rivals: _bar([g for g, layer in gains if layer.is_rivals == is_rivals], most)
        for is_rivals, most in ((True, his_spots), (False, his_raises))
    }
    play.layers.append(play.layers[-1].following())
    for (gain, layer), following in zip(gains, play.layers[:0:-1], strict=True):
        layer.open_exits(gain > bars[layer.is_rivals], following)
    play.index()


def _bar(gains: list[Array], most: int) -> float:
    """What no more than `most` of the gains pass."""
    ranked = np.sort(np.concatenate([[_NEGLIGIBLE], *(gain.ravel() for gain in gains)]))
    return max(float(ranked[-min(max(most, 0) + 1, len(ranked))]), _NEGLIGIBLE)


def _gains(play: SelfPlay) -> list[tuple[Array, Layer]]:
    """What he might gain by opening each exit, by face and spot, with the deepest layer first."""
    average = [layer.average() for layer in play.layers]
    his, rivals = play.reaches(False, average), play.reaches(True, average)
    value, gains = play.no_values(False), []
    for depth, layer in play.deepest_first():
        if layer.is_rivals:
            flow = average[depth].ends * rivals[depth] + play.honest_reaches[depth]
            gain = _gains_of_raising(layer, flow[1:])
            value = layer.combine(layer.others_value(flow), value)
        else:
            ends = layer.call_and_exits(rivals[depth] + play.honest_reaches[depth])
            value = layer.combine(ends[0], value, np.maximum)
            gain = np.maximum(ends[1:] - value, 0)
        is_legal = layer.exits <= layer.ladder.in_play
        gains.append((np.einsum("fsh,sh->fs", gain, his[depth]) * is_legal, layer))
    return gains


def _gains_of_raising(layer: Layer, flow: Array) -> Array:
    """What he would gain if he could raise the rival's exits, by face, spot and hand."""
    ladder, his, rivals = layer.ladder, layer.other, layer.mover
    faces, spots = np.nonzero((flow.sum(axis=2) > _NEGLIGIBLE) & (layer.exits <= ladder.in_play))
    places = ladder.places[faces, layer.exits[faces, spots]]
    standing = Claims(ladder.named[:, places], his, rivals)
    values = endings(standing, Claims(ladder.least[:, places], his, rivals), flow[faces, spots])
    gains = np.zeros((len(FACES), len(layer.places), len(his.hands)), np.float32)
    gains[faces, spots] = values.max(axis=0) - values[0]
    return gains


def _prune(play: SelfPlay) -> None:
    kept: Mask = np.array([True])
    for layer in play.layers:
        children = kept[layer.parents]
        if not layer.is_rivals:
            used = layer.total.onward.sum(axis=1)
            whole = layer.combine(layer.total.ends[0].sum(axis=1), used)
            children &= used > _UNUSED * whole[layer.parents]
        layer.keep(kept, children)
        kept = children
    play.index()
