"""The 210 hand values in order. Each has an ordinal, from 0 (the worst) to TOP (five aces)."""

from engine.dice import Dice
from engine.hands import HANDS, hand_value
from engine.moves import claim_move

_NAMED = {hand_value(hand): hand for hand in HANDS}  # any one hand will do to name a value
_ORDINALS = {value: step for step, value in enumerate(sorted(_NAMED))}

CLAIMS: tuple[str, ...] = tuple(claim_move(_NAMED[value]) for value in _ORDINALS)
TOP = len(CLAIMS) - 1


def ordinal(dice: Dice) -> int:
    """Where a hand or a claim stands; -1 for the empty claim before the first."""
    return _ORDINALS[hand_value(dice)] if dice else -1
