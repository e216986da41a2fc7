"""Liar Dice's ladder of hands, with the claim and the caller's own hand marked on it."""

from functools import lru_cache

from door.tables.layouts.duel import DICE_X, FELT_WIDTH, MIDDLE_ROW
from door.ui.parts.graphs import Rungs
from engine.dice import Dice
from engine.hands import STRAIGHTS

_RUNGS = ("None", "Pair", "2-pair", "Three", "Straight", "House", "Four", "Five")
_BY_SETS = {(): 0, (2,): 1, (2, 2): 2, (3,): 3, (2, 3): 5, (4,): 6, (5,): 7}
_IN_WORDS = (
    "Hands, lowest first: nothing, a pair, two pairs, three alike, a straight, a full house, "
    "four alike, five alike."
)


def rung_of(hand: Dice) -> int:
    if tuple(sorted(hand)) in STRAIGHTS:
        return _RUNGS.index("Straight")
    return _BY_SETS[tuple(sorted(count for count in map(hand.count, set(hand)) if count > 1))]


def hand_ladder(claim: Dice, hand: Dice) -> Rungs:
    return _ladder(rung_of(claim) if claim else None, rung_of(hand) if hand else None)


@lru_cache(maxsize=128)
def _ladder(claimed: int | None, held: int | None) -> Rungs:
    return Rungs((DICE_X, MIDDLE_ROW - 1), FELT_WIDTH, _RUNGS, claimed, held, _IN_WORDS)
