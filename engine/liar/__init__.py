"""Liar Dice opponents.

Each is a function from one seat's view to its legal moves and their chances, which add up
to 1. The caller draws the move, so nothing here needs randomness of its own.
"""

from collections.abc import Callable

from engine.game import View
from engine.games.liar import LiarTable

Moves = dict[str, float]
Strategy = Callable[[View[LiarTable]], Moves]
