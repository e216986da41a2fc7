"""Self-play by mirror descent with a fading reward for mixing.

A step sweeps forward to find what each seat should believe at each spot, then back to find what
each move is worth and to lean towards the better ones. The reward for mixing makes the play
settle instead of circling, and keeps odd lines in play, so that their answers are trained too.
"""

import numpy as np

from engine.liar.memory import opening
from engine.liar.training.chances import DEALT, KINDS, REROLLED, Array
from engine.liar.training.graph import Block, build

_PACE = 5.0  # logits gained in a step for each $1 by which a move is better; 9 never settles
_HOT, _COLD = 0.05, 0.008  # the reward for mixing, at first and at last
_COOLING = 0.7  # the part of the run that cools; the rest is averaged into the result
_RAREST = -12.0  # no logit falls further behind, so a dropped move can come back
_TRACE = 1e-22  # of reach everywhere, so that every spot has a belief


class SelfPlay:
    def __init__(self) -> None:
        self.blocks = build()
        homes = {block.spots[0]: block for block in self.blocks}
        self._openings = homes[opening(True)], homes[opening(False)]
        self._deal_logits = np.zeros((2, KINDS, 2), np.float32)
        self.stands = np.full((2, KINDS), 0.5, np.float32)  # the opener's say, then the other's
        self.opener_wins = 0.0  # per $1
        self.regret = 0.0  # what the best move at each spot would add, per $1, for both seats

    def step(self, progress: float) -> None:
        """One step, `progress` of the way (0 to 1) through the run."""
        heat = _HOT * (_COLD / _HOT) ** min(1.0, progress / _COOLING)
        self._forward()
        self.regret = sum(
            _improve(block, heat, averaging=progress >= _COOLING) for block in reversed(self.blocks)
        )
        self._improve_deal(heat)

    def _forward(self) -> None:
        for block in self.blocks:
            block.onward.fill(0)
            block.reach.fill(_TRACE)
        accepted = DEALT * self.stands
        accepted[1] *= 1 - accepted[0].sum()
        accepted /= accepted.sum()
        self._openings[0].reach[:, 0] += np.outer(accepted[0], DEALT)
        self._openings[1].reach[:, 0] += np.outer(DEALT, accepted[1])
        for block in self.blocks:
            _spread(block)

    def _improve_deal(self, heat: float) -> None:
        """All is from the opener's side. A redeal passes the say to the other seat."""
        kept = np.array(
            [self._openings[0].value[:, 0] @ DEALT, DEALT @ self._openings[1].value[:, 0]]
        )
        passes = 1 - self.stands @ DEALT
        says = np.linalg.solve([[1, -passes[0]], [-passes[1], 1]], (self.stands * kept) @ DEALT)
        gains = np.array([kept[0] - says[1], says[0] - kept[1]], np.float32)
        worth = np.stack([gains, np.zeros_like(gains)], axis=2)
        self.stands = _lean(self._deal_logits, worth, heat)[:, :, 0]
        self.opener_wins = float(says[0])


def _spread(block: Block) -> None:
    for place, inlet in block.inlets:
        block.reach[:, place] += inlet
    if len(block.spots) == 1:  # the same product, which matmul is slow at in this shape
        flow = np.einsum("ka,ko->kao", block.policy[:, 0], block.reach[:, 0])
    else:
        flow = block.policy.transpose(0, 2, 1) @ block.reach
    for column, (count, target) in enumerate(block.rerolls.items(), len(block.calls)):
        target.reach[:, 0] += REROLLED[count].T @ flow[:, column]
    block.onward += flow[:, len(block.calls) + len(block.rerolls) :]


def _improve(block: Block, heat: float, *, averaging: bool) -> float:
    """Update the block's policy and values, and give its regret."""
    rerolls = [REROLLED[count] @ target.value[:, 0] for count, target in block.rerolls.items()]
    others = [matrix[:, None] for matrix in block.calls + rerolls]
    outcomes = np.concatenate([*others, block.onward], axis=1)
    reach = block.reach.sum(axis=2, keepdims=True)
    worth = block.reach @ outcomes.transpose(0, 2, 1) / reach
    block.policy = _lean(block.logits, worth, heat)
    if averaging:
        # Not by reach itself: an odd line is reached most just when its answer is at its worst.
        block.total += block.policy * (reach / reach.sum(axis=0))
    # Earlier spots answer the new policy within this same sweep, which damps the circling.
    np.matmul(block.policy, outcomes, out=block.value)
    for place, inlet in block.inlets:
        np.negative(block.value[:, place], out=inlet)
    played = np.einsum("ksa,ksa->ks", block.policy, worth)
    return float(np.vdot(worth.max(axis=2) - played, reach))


def _lean(logits: Array, worth: Array, heat: float) -> Array:
    """Move `logits` towards the moves of most worth, and give the new chances."""
    logits += _PACE * worth
    logits /= 1 + _PACE * heat
    logits -= logits.max(axis=2, keepdims=True)
    np.maximum(logits, _RAREST, out=logits)
    chances: Array = np.exp(logits)
    chances /= chances.sum(axis=2, keepdims=True)
    return chances
