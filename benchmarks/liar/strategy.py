"""What the benchmarks take for an opponent: see `engine.liar`."""

from collections.abc import Callable

from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves

Strategy = Callable[[View[LiarTable]], Moves]
