"""Glickman's Glicko-2, with two additions: a result has a weight, and a period may be a part."""

import math
from collections.abc import Sequence

from msgspec import Struct

_CENTRE, _SCALE = 1500.0, 173.7178
_MOST_DEVIATION, _LEAST_DEVIATION = 350.0, 30.0
_TAU = 0.5  # how fast the volatility may change
_TOLERANCE = 1e-6


class Strength(Struct, frozen=True):
    rating: float = _CENTRE
    deviation: float = _MOST_DEVIATION  # the standard deviation of the rating
    volatility: float = 0.06


class Result(Struct, frozen=True):
    opponent: Strength
    score: float  # 1 for a win, 0.5 for a draw and 0 for a loss
    weight: float = 1.0  # the part of a game that it counts for


def aged(player: Strength, periods: float) -> Strength:
    """Less is known of a player as time goes by."""
    deviation = math.sqrt(player.deviation**2 + periods * (_SCALE * player.volatility) ** 2)
    return Strength(player.rating, min(deviation, _MOST_DEVIATION), player.volatility)


def rated(player: Strength, results: Sequence[Result], periods: float = 1.0) -> Strength:
    """After these results, which came `periods` after the player's last."""
    information = surprise = 0.0
    for result in results:
        trust = 1 / math.sqrt(1 + 3 * (result.opponent.deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(trust * (result.opponent.rating - player.rating) / _SCALE))
        information += result.weight * trust**2 * expected * (1 - expected)
        surprise += result.weight * trust * (result.score - expected)
    if not information:
        return aged(player, periods)
    volatility = _volatility(player, 1 / information, surprise / information)
    before = aged(Strength(player.rating, player.deviation, volatility), periods)
    variance = 1 / ((_SCALE / before.deviation) ** 2 + information)
    deviation = max(_SCALE * math.sqrt(variance), _LEAST_DEVIATION)
    return Strength(player.rating + _SCALE * variance * surprise, deviation, volatility)


def _volatility(player: Strength, variance: float, change: float) -> float:
    """The root of Glickman's f, by bisection. Its unknown is the logarithm of the square."""
    spread, start = (player.deviation / _SCALE) ** 2 + variance, 2 * math.log(player.volatility)

    def f(x: float) -> float:
        total = spread + math.exp(x)
        return math.exp(x) * (change**2 - total) / (2 * total**2) - (x - start) / _TAU**2

    low, high = start - _TAU, start + _TAU
    while f(high) > 0:
        high += _TAU
    while high - low > _TOLERANCE:
        middle = (low + high) / 2
        low, high = (middle, high) if f(middle) > 0 else (low, middle)
    return math.exp((low + high) / 4)
