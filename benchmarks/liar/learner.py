"""A best response to one strategy.

It surveys the strategy and makes a plan. In play it works out from the whole public history how
likely each of the target's hands is, and takes the move that the plan values most for that belief.
"""

from functools import lru_cache

import numpy as np

from benchmarks.liar.arrays import DEALT, INDEX, REROLLS, TRUTH, Array
from benchmarks.liar.belief import Tracker
from benchmarks.liar.plan import Plan
from benchmarks.liar.probe import LEARNER, TARGET, History, claim, seats
from benchmarks.liar.strategy import Strategy
from benchmarks.liar.survey import MENU, Cups, Survey
from engine.dice import ALL_FIVE
from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves
from engine.liar.order import CLAIMS, TOP, ordinal
from engine.moves import reroll_move


class Learner:
    def __init__(self, target: Strategy) -> None:
        self._tracker = Tracker(target)
        self.belief = self._tracker.belief
        self._weighed = lru_cache(maxsize=4096)(self._weigh)
        survey = Survey(target)
        for step in MENU[:-1].tolist():
            survey.climb(step)
        self._plan = Plan(survey)
        deals = {first: self._deal(survey, first) for first in (LEARNER, TARGET)}
        self._stands = {first: stands for first, (stands, _) in deals.items()}
        self.forecast = sum(worth for _, worth in deals.values()) / 2

    def moves(self, view: View[LiarTable]) -> Moves:
        hand = view.table.hand
        held, standing = INDEX[tuple(sorted(hand))], ordinal(view.table.claim)
        if view.ask == "deal":
            return {"stand" if self._stands[view.events[1].seat][held] else "redeal": 1.0}
        worth = self._worth(view.events, standing)[:, held]
        if view.table.may_call and -TRUTH[standing] @ self.belief(view.events) >= worth.max():
            return {"liar": 1.0}
        best, claims = int(worth.argmax()), MENU[standing < MENU]
        if best < len(claims):
            return {CLAIMS[claims[best]]: 1.0}
        order = sorted(ALL_FIVE, key=hand.__getitem__)
        return {reroll_move(tuple(order[place] for place in REROLLS[best - len(claims)])): 1.0}

    def _worth(self, history: History, standing: int) -> Array:
        mine, theirs = seats(history)
        return self._weighed(standing, (mine, theirs), self.belief(history).tobytes())

    def _weigh(self, standing: int, cups: Cups, belief: bytes) -> Array:
        return self._plan.worth(standing, cups, np.frombuffer(belief, np.float32))

    def _deal(self, survey: Survey, first: int) -> tuple[list[bool], float]:
        """Which deals to accept when `first` opens, and what the round is then worth."""
        kept = self._opened(survey.openings[first, LEARNER][0])
        history, hands = survey.openings[first, TARGET]
        stands = float(hands.sum())
        forced = stands * float(DEALT @ self._opened(history)) if stands else 0.0
        my_say = their_say = 0.0
        for _ in range(200):
            my_say = float(DEALT @ np.maximum(kept, their_say))
            their_say = forced + (1 - stands) * my_say
        return (kept >= their_say).tolist(), my_say if first == LEARNER else their_say

    def _opened(self, history: History) -> Array:
        """By the learner's hand, what an accepted deal is worth."""
        if history[1].seat == LEARNER:
            best: Array = self._worth(history, -1).max(axis=0)
            return best
        total = np.zeros_like(DEALT)
        chances = self._tracker.answers(history).claims() @ self.belief(history)
        for step in np.flatnonzero(chances).tolist():
            later = (*history, claim(TARGET, step))
            onward = self._worth(later, step).max(axis=0) if step < TOP else -1
            total += chances[step] * np.maximum(onward, -TRUTH[step] @ self.belief(later))
        return total
