"""Following the target's hidden hand through the whole public history, by Bayes' rule."""

from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from benchmarks.liar.arrays import DEALT, THROWN, Array
from benchmarks.liar.probe import LEARNER, STAND, TARGET, Answers, History, ask, band, seats
from benchmarks.liar.strategy import Strategy
from engine.liar.order import ordinal

_SPOT_CHECKS = 3


class Tracker:
    def __init__(self, target: Strategy) -> None:
        self._target = target
        self._known: dict[Hashable, Answers] = {}
        self.answers = lru_cache(maxsize=4096)(self._answers)
        self.belief = lru_cache(maxsize=4096)(self._belief)

    def _belief(self, history: History) -> Array:
        """The chance of each of the target's hands."""
        before, event = history[:-1], history[-1]
        if event.kind == "deal":
            return DEALT
        belief = self.belief(before)
        if event.seat == LEARNER:
            return belief
        answers = self.answers(before)
        if event.kind == "reroll":
            belief = answers.rerolls(np.equal(THROWN, event.amount)).drawn(belief)
        else:
            belief = belief * answers.column(
                STAND if event.kind == "stand" else ordinal(event.dice)
            )
        total = belief.sum()  # nothing, if a spot check has missed a difference
        return np.asarray(belief / total, np.float32) if total else DEALT

    def _answers(self, history: History) -> Answers:
        """Asking about every hand is slow, so a like history's answers stand in.

        They must first agree with the target's own for its likeliest hands in this history.
        """
        key, belief = _likeness(history), self.belief(history)
        if key not in self._known:
            self._known[key] = ask(self._target, history)
        known = self._known[key]
        likeliest = np.sort(np.argsort(belief)[-_SPOT_CHECKS:])
        chosen = np.isin(known.hands, likeliest, kind="table")
        checks = ask(self._target, history, likeliest.tolist())
        same_moves = np.array_equal(known.columns[chosen], checks.columns)
        if same_moves and np.array_equal(known.chances[chosen], checks.chances):
            return known
        return ask(self._target, history, np.flatnonzero(belief).tolist())


def _likeness(history: History) -> Hashable:
    claims = [event for event in history if event.kind == "claim"]
    if not claims:
        return history
    mine, theirs = seats(history)
    if theirs.signal:
        return ordinal(claims[-1].dice), mine.quiet(), theirs
    earlier = [band(ordinal(event.dice)) for event in claims if event.seat == TARGET]
    return ordinal(claims[-1].dice), mine, theirs, *earlier[-1:]
