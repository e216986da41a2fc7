"""The learner's first pass: go up the claims, and note how the target answers each claim.

Histories that agree on the claim, the band of the target's claim before it, both seats' re-rolls
and the learner's signal share one probe. The hands that the target brings to it are added up.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.liar.arrays import DEALT, DRAWN, THROWN, TRUTH, Array
from benchmarks.liar.probe import (
    CALL,
    KEEP,
    LEARNER,
    MANY,
    STAND,
    TARGET,
    Answers,
    History,
    Seat,
    ask,
    band,
    claim,
    seats,
    started,
)
from benchmarks.liar.strategy import Strategy
from engine.game import Event
from engine.liar.order import TOP, ordinal

# The learner's claims: every value from three of a kind up, and every fifth one below.
_TRIPLE = ordinal((2, 2, 2, 1, 3))
MENU = np.array([*range(0, _TRIPLE, 5), *range(_TRIPLE, TOP + 1)])

_SIGNALS = {count: np.minimum(THROWN, MANY) == count for count in range(1, MANY + 1)}
_PER_CLAIM = 0.01  # a guess at how often the learner picks any one claim
_BANDS_BACK = 3  # earlier claims further down than this share a probe
_NEGLIGIBLE = 1e-6

Cups = tuple[Seat, Seat]  # the learner's, then the target's


class Raises(NamedTuple):
    """The target's claims after one signal."""

    cups: Cups
    steps: NDArray[np.int16]
    chances: Array
    called: Array  # what the learner wins by calling each, times its chance


class Reply(NamedTuple):
    """How the target meets one claim."""

    bands: set[int]  # of the target's claim before it
    cups: Cups
    calls: Array  # by the target's hand
    doubted: Array  # likewise: what the learner wins from calling whatever raise comes
    raises: list[Raises]


class Arrivals:
    """By the target's claim: the hands that it makes it with, and a history that leads there."""

    def __init__(self) -> None:
        self.hands = np.zeros(TRUTH.shape, np.float32)
        self.examples = np.empty(TOP + 1, object)
        self._heaviest = np.zeros(TOP + 1)

    def add(self, steps: NDArray[np.intp], hands: Array, history: History) -> None:
        self.hands[steps] += hands
        weights = hands.sum(axis=1)
        for step in steps[weights > self._heaviest[steps]]:
            self.examples[step] = history
        self._heaviest[steps] = np.maximum(self._heaviest[steps], weights)


class Turn(NamedTuple):
    """The target's answers at one point of its turn."""

    claims: Array
    doubted: Array  # by its hand: what the learner wins by calling a claim made here
    rerolls: dict[int, Answers]


class Survey:
    def __init__(self, target: Strategy) -> None:
        self.target = target
        self.arrivals: dict[Cups, Arrivals] = defaultdict(Arrivals)
        self.replies: dict[int, list[Reply]] = {}
        self.openings = {
            (first, accepter): self._dealt(first, accepter)
            for first in (LEARNER, TARGET)
            for accepter in (LEARNER, TARGET)
        }
        self._turns: dict[Cups, Turn] = {}
        for (first, _), (history, hands) in self.openings.items():
            if first == TARGET:
                self._follow(_turn(ask(target, history)), history, hands, 1.0, [])

    def climb(self, step: int) -> None:
        """Probe every way to claim `step`; the lower steps must have been done."""
        self._turns.clear()
        hands: dict[tuple[int, Cups], Array] = {}
        bands: dict[tuple[int, Cups], set[int]] = defaultdict(set)
        examples: dict[tuple[int, Cups], tuple[float, History]] = {}
        for earlier, before, arrived in list(self._approaches(step)):
            for rerolls in _reroll_lines(seats(before)[LEARNER].rerolls if earlier >= 0 else 0):
                history = (*before, *rerolls, claim(LEARNER, step))
                key = max(earlier, band(step) - _BANDS_BACK) if earlier >= 0 else -1, _cups(history)
                bands[key].add(earlier)
                hands[key] = hands.get(key, 0) + arrived
                if key not in examples or arrived.sum() > examples[key][0]:
                    examples[key] = arrived.sum(), history
        self.replies[step] = [
            self._reply(bands[key], examples[key][1], hands[key]) for key in hands
        ]

    def _dealt(self, first: int, accepter: int) -> tuple[History, Array]:
        history = started(first)
        if accepter != first:
            history += (Event("redeal", first), Event("deal"))
        stands = ask(self.target, history).column(STAND) if accepter == TARGET else 1
        return (*history, Event("stand", accepter)), DEALT * stands

    def _approaches(self, step: int) -> Iterator[tuple[int, History, Array]]:
        for (first, _), (history, hands) in self.openings.items():
            if first == LEARNER and hands.any():
                yield -1, history, hands
        bands = np.array([band(lower) for lower in range(step)])
        for arrivals in self.arrivals.values():
            weights = arrivals.hands[:step].sum(axis=1)
            for earlier in np.unique(bands[weights > 0]).tolist():
                usual = int(np.argmax(weights * (bands == earlier)))
                history = (*arrivals.examples[usual], claim(TARGET, usual))
                yield earlier, history, arrivals.hands[:step][bands == earlier].sum(axis=0)

    def _reply(self, bands: set[int], history: History, hands: Array) -> Reply:
        weight = hands.sum()
        belief = hands / weight
        answers = ask(self.target, history, np.flatnonzero(belief > _NEGLIGIBLE).tolist())
        raises: list[Raises] = []
        doubted = self._follow(_turn(answers), history, belief, weight * _PER_CLAIM, raises)
        return Reply(bands, _cups(history), answers.column(CALL), doubted, raises)

    def _follow(
        self, turn: Turn, history: History, belief: Array, weight: float, raises: list[Raises]
    ) -> Array:
        """Follow the target's turn to its claims; gives, by its hand, what calling them wins."""
        mine, theirs = _cups(history)
        steps = np.flatnonzero(turn.claims @ belief > _NEGLIGIBLE)
        if len(steps):
            hands = turn.claims[steps] * belief
            self.arrivals[mine.quiet(), theirs].add(steps, hands * weight, history)
            called = -np.einsum("ch,ch->c", hands, TRUTH[steps])
            raises.append(
                Raises((mine.quiet(), theirs), steps.astype(np.int16), hands.sum(axis=1), called)
            )
        doubted = turn.doubted.copy()
        for count, rerolls in turn.rerolls.items():
            drawn = rerolls.drawn(belief)
            if drawn.sum() > _NEGLIGIBLE:
                later = (*history, Event("reroll", TARGET, amount=count))
                cups = mine.quiet(), theirs.rolling(count)
                if cups not in self._turns:
                    self._turns[cups] = _turn(ask(self.target, later))
                by_keep = DRAWN @ self._follow(self._turns[cups], later, drawn, weight, raises)
                wins = rerolls.chances * by_keep[rerolls.columns - KEEP]
                doubted += np.bincount(rerolls.hands, wins, len(belief))
        return doubted


def _turn(answers: Answers) -> Turn:
    claims = answers.claims()
    rerolls = {count: answers.rerolls(keeps) for count, keeps in _SIGNALS.items()}
    used = {count: some for count, some in rerolls.items() if len(some.hands)}
    return Turn(claims, -np.einsum("ch,ch->h", claims, TRUTH), used)


def _cups(history: History) -> Cups:
    mine, theirs = seats(history)
    return mine, theirs


def _reroll_lines(left: int) -> Iterator[History]:
    yield ()
    for count in _SIGNALS if left else ():
        for rest in _reroll_lines(left - 1):
            yield Event("reroll", LEARNER, amount=count), *rest
