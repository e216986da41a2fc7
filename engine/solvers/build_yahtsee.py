"""Solving Yahtsee backwards from the full card, with numpy."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from engine.games.yahtsee import REROLLS
from engine.hands import HANDS
from engine.record import Rules
from engine.scorecard import BONUS, BONUS_AT, BOXES, FIXED, LEFT, Card, box_score, entries
from engine.solvers.cards import (
    LEFT_BITS,
    LEFT_SIDES,
    RACING,
    RIGHT_BITS,
    ROWS,
    SCALE,
    left_side,
    row,
)
from engine.solvers.keeps import FIRST_HAND, HAND_INDEX, KEEPS, NOTHING_KEPT, ONE_FEWER, ONE_MORE
from engine.solvers.yahtsee import FIVE_ALIKE

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

_SETTLED = 1e-10
# For each box: its distinct plain scores, and which of them each hand makes.
_PLAIN = {
    box: np.unique([box_score(box, hand) for hand in HANDS], return_inverse=True) for box in BOXES
}
# The totals that stand for a left side's columns; BONUS_AT stands for every decided bonus.
_TOTALS = [
    np.array([*(total for total in range(BONUS_AT) if racing >> total & 1), BONUS_AT])
    for racing in RACING
]


def _by_size(links: list[list[int]], sizes: range) -> Iterator[tuple[slice, Ints]]:
    """The keeps of each size, and their links as a rectangle, short rows padded with repeats."""
    for size in sizes:
        keeps = [index for index, keep in enumerate(KEEPS) if len(keep) == size]
        width = max(len(links[keep]) for keep in keeps)
        linked = np.array([np.resize(links[keep], width) for keep in keeps])
        yield slice(keeps[0], keeps[-1] + 1), linked.T.copy()


_MORE = list(_by_size(ONE_MORE, range(4, -1, -1)))
_FEWER = list(_by_size(ONE_FEWER, range(1, 6)))


def build(rules: Rules, row_done: Callable[[], None]) -> bytes:
    # Filling a box only ever raises the row or the left side, so each card's successors are done.
    future = np.zeros((ROWS, LEFT_SIDES, BONUS_AT + 1))
    for right in reversed(range(ROWS)):
        for left in reversed(range(LEFT_SIDES)):
            card = _card(right, left)
            if not card.full:
                values = _solve(card, rules, future)
                future[right, left] = values[-1]
                future[right, left, _TOTALS[left]] = values
        row_done()
    cells = np.hstack([future[:, left, totals] for left, totals in enumerate(_TOTALS)])
    return np.rint(cells * SCALE).astype("<u4").tobytes()


def _card(right: int, left: int) -> Card:
    boxes = {box: 0 for box, bit in LEFT_BITS.items() if left & bit}
    boxes |= {box: 0 for box, bit in RIGHT_BITS.items() if right & bit}
    return Card(boxes | {"y": FIXED["y"]} if right >= 2 * RIGHT_BITS["y"] else boxes)


def _solve(card: Card, rules: Rules, future: Floats) -> Floats:
    """The points to come on this card, at each of its left side's totals."""
    right, left = row(card), left_side(card)
    totals = _TOTALS[left]

    def filling(box: str, scores: Ints) -> Floats:
        points = scores[:, None]
        if box in LEFT:
            after = np.minimum(totals + points, BONUS_AT)
            bonus = BONUS * ((after == BONUS_AT) & (totals < BONUS_AT))
            return np.asarray(points + bonus + future[right, left | LEFT_BITS[box]][after])
        rows = right + RIGHT_BITS[box] * (1 + (points > 0) if box == "y" else 1)
        return np.asarray(points + future[rows, left, totals])

    stand = np.zeros((len(HANDS), len(totals)))
    for box, (scores, by_hand) in _PLAIN.items():
        if box not in card.boxes:
            np.maximum(stand, filling(box, scores)[by_hand], out=stand)
    again: dict[int, int] = {}  # the hands that may take their points and leave the card as it is
    for hand in FIVE_ALIKE if "y" in card.boxes else ():
        options = []
        for box, entry in entries(card, hand, rules).items():
            if entry.fills:
                options.append(filling(box, np.array([entry.points]))[0] + entry.extra)
            else:
                again[HAND_INDEX[hand]] = entry.extra
        stand[HAND_INDEX[hand]] = np.max(options, axis=0)
    return _with_extra_turns(stand, again) if again else _turn(stand)


def _with_extra_turns(stand: Floats, again: dict[int, int]) -> Floats:
    """Solve v = turn(v) by the secant method: it is piecewise linear, so a few steps do."""
    hands, extras = list(again), np.array(list(again.values()))[:, None]
    filled = stand[hands]

    def excess(guess: Floats) -> Floats:
        stand[hands] = np.maximum(filled, extras + guess)
        return _turn(stand) - guess

    value: Floats = stand.mean(axis=0)
    error = excess(value)
    slope = np.full_like(value, -1.0)
    while np.abs(error).max() > _SETTLED:
        step, before = -error / slope, error
        value = value + step
        error = excess(value)
        np.divide(error - before, step, out=slope, where=np.abs(step) > _SETTLED)
    return value


def _turn(stand: Floats) -> Floats:
    """The sweeps of `keeps.keep_values`, for many totals at once."""
    values = np.empty((len(KEEPS), stand.shape[1]))
    values[FIRST_HAND:] = stand
    for left in range(REROLLS, -1, -1):
        for keeps, more in _MORE:
            np.divide(values.take(more, axis=0).sum(axis=0), 6, out=values[keeps])
        for keeps, fewer in _FEWER if left else ():
            np.maximum(values[keeps], values.take(fewer, axis=0).max(axis=0), out=values[keeps])
    return np.array(values[NOTHING_KEPT])
