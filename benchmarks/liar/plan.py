"""The learner's second pass: come down the claims, and work out what each move is worth."""

from collections import defaultdict

import numpy as np

from benchmarks.liar.arrays import DRAWN, KEPT, THROWN, TRUTH, Array
from benchmarks.liar.probe import MANY, Seat, band
from benchmarks.liar.survey import MENU, Cups, Reply, Survey
from engine.liar.order import TOP

_SIGNAL = np.minimum(THROWN, MANY)
_TRUTH = TRUTH[MENU]


class Outlook:
    """What follows each claim on the menu, in a form that any belief can be put to."""

    def __init__(self) -> None:
        # By claim and the target's hand: how often it calls, and how much better than usual
        # that hand's raises are to call.
        self.calls = np.zeros(_TRUTH.shape, np.float32)
        self.calls[-1] = 1  # five aces is shown at once
        self.tells = np.zeros(_TRUTH.shape, np.float32)
        # By claim and the learner's hand: what a raise leaves it, and how often it calls one.
        self.raised = np.full(_TRUTH.shape, -1, np.float32)
        self.doubts = np.zeros(_TRUTH.shape, np.float32)

    def worth(self, start: int, belief: Array) -> Array:
        calls = (self.calls[start:] @ belief)[:, None]
        tells = (self.tells[start:] @ belief)[:, None]
        raised = self.raised[start:]
        worth: Array = raised + calls * (_TRUTH[start:] - raised) + tells * self.doubts[start:]
        return worth


class Plan:
    def __init__(self, survey: Survey) -> None:
        self._outlooks: dict[tuple[int, Cups], Outlook] = defaultdict(Outlook)
        # By the target's claim and the learner's hand: the worth of not calling.
        self._onward = {cups: np.full(TRUTH.shape, -1, np.float32) for cups in survey.arrivals}
        for step in reversed(range(TOP)):
            for cups, arrivals in survey.arrivals.items():
                if weight := arrivals.hands[step].sum():
                    worth = self.worth(step, cups, arrivals.hands[step] / weight)
                    self._onward[cups][step] = worth.max(axis=0)
            for reply in survey.replies.pop(step, []):
                self._learn(int(np.searchsorted(MENU, step)), reply)

    def worth(self, standing: int, cups: Cups, belief: Array) -> Array:
        """By move and the learner's hand: the menu's legal claims, then any REROLLS."""
        mine, theirs = cups
        start = int(np.searchsorted(MENU, standing, side="right"))
        claims = self._outlooks[band(standing), (mine, theirs.quiet())].worth(start, belief)
        if standing < 0 or not mine.rerolls:
            return claims
        after = [self._best(standing, mine.rolling(n), theirs, belief) for n in range(1, MANY + 1)]
        by_keep = np.choose(_SIGNAL - 1, np.array(after) @ DRAWN.T)
        return np.concatenate([claims, by_keep[KEPT]])

    def _best(self, standing: int, mine: Seat, theirs: Seat, belief: Array) -> Array:
        best: Array = self.worth(standing, (mine, theirs), belief).max(axis=0)
        return best

    def _learn(self, place: int, reply: Reply) -> None:
        total = sum(raises.chances.sum() for raises in reply.raises) or 1.0
        raised, doubts = np.zeros((2, len(reply.calls)), np.float32)
        for raises in reply.raises:
            onward = raises.chances[:, None] * self._onward[raises.cups][raises.steps]
            called = raises.called[:, None]
            raised += np.maximum(onward, called).sum(axis=0) / total
            doubts += raises.chances @ (called >= onward) / total
        usual = sum(raises.called.sum() for raises in reply.raises) / total
        for earlier in reply.bands:
            outlook = self._outlooks[earlier, reply.cups]
            outlook.calls[place] = reply.calls
            outlook.tells[place] = reply.doubted - (1 - reply.calls) * usual
            outlook.raised[place], outlook.doubts[place] = raised, doubts
