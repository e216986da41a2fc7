"""Games between strategies, played through the real engine."""

import random
from collections.abc import Callable, Sequence

from benchmarks.strategies import play_out
from engine.dudo import Moves
from engine.game import View
from engine.games.dudo import DudoTable
from engine.record import new_record

Strategy = Callable[[View[DudoTable]], Moves]


def match(
    one: Strategy, others: Strategy, seats: int, games: int, seed: int = 1
) -> tuple[float, float]:
    """The part of the games that `one` wins, taking each seat in turn, and its 95% margin."""
    rng, wins = random.Random(seed), 0
    for number in range(games):
        own = number % seats
        wins += play([one if seat == own else others for seat in range(seats)], rng) == own
    won = wins / games
    # Agresti and Coull's, which is not 0 when every game goes one way.
    eased = (wins + 2) / (games + 4)
    return won, 1.96 * (eased * (1 - eased) / (games + 4)) ** 0.5


def play(seats: Sequence[Strategy], rng: random.Random) -> int | None:
    """Returns the winner."""
    return play_out(new_record("dudo", seats=len(seats)), seats, rng).game.winner
