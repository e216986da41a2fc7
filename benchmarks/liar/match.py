"""Rounds between two strategies, played through the real engine."""

import random
import statistics

from benchmarks.liar.strategy import Strategy
from benchmarks.strategies import play_out
from engine.liar import sensible, simple, strong
from engine.record import new_record

WEAKER: dict[str, Strategy] = {
    "honest": simple.honest,
    "help_page": simple.help_page,
    "bluffer": simple.bluffer,
    "caller": simple.caller,
    "sensible": sensible.moves,
}
STRATEGIES = WEAKER | {"strong": strong.moves}


def match(seat0: Strategy, seat1: Strategy, rounds: int, seed: int = 1) -> tuple[float, float]:
    """Seat 0's mean net per $1 with the openers alternating, and its 95% margin."""
    rng = random.Random(seed)
    nets = [_play((seat0, seat1), number % 2, rng) for number in range(rounds)]
    return statistics.fmean(nets), 1.96 * statistics.stdev(nets) / rounds**0.5


def _play(seats: tuple[Strategy, Strategy], first: int, rng: random.Random) -> int:
    return play_out(new_record("liar", first=first), seats, rng).view(0).net
