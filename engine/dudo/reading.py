"""What the bids say about the cups.

A seat is taken to lean towards the move that its dice make safest, and now and then to bid with
no regard to them. So no bid rules a cup out, and a liar can mislead only so far.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import exp, factorial, prod
from operator import mul

from engine.dice import FACES
from engine.dudo.odds import chance_of_match
from engine.games.dudo import Bid, DudoTable, least_dice, matches

Spread = tuple[float, ...]  # the chance of each number of matching dice, from none
Said = tuple[tuple[Bid | None, int], ...]  # each bid that a seat raised, and the face that it chose

_LEANING = 1.2  # a move that is safer by one die is e to this power times as likely
_LIES = 0.25  # the part of all bids that says nothing of the cup
_SLOW_TO_CALL = 0.5  # in dice


def read_cup(table: DudoTable, seat: int) -> dict[int, Spread]:
    """For each face, how many of this seat's dice count as it, by its bids in this hand."""
    standing = (None, *(bid for _, bid in table.bids))
    said = tuple(
        (raised, bid.face)
        for raised, (bidder, bid) in zip(standing, table.bids, strict=False)
        if bidder == seat
    )
    dice = table.counts[seat]
    return _spreads(dice, sum(table.counts) - dice if said else 0, table.is_palifico, said[-3:])


def together(first: Spread, second: Spread) -> Spread:
    total = [0.0] * (len(first) + len(second) - 1)
    for some, chance in enumerate(second):
        for found, other in enumerate(first, some):
            total[found] += chance * other
    return tuple(total)


@lru_cache(maxsize=512)
def _spreads(dice: int, rest: int, is_palifico: bool, said: Said) -> dict[int, Spread]:
    weights = _priors(dice)
    for raised, face in said:
        fits = _fits(dice, rest, is_palifico, raised, face)
        scale = (1 - _LIES) / sum(map(mul, fits, _priors(dice)))
        weights = [each * (_LIES + scale * fit) for each, fit in zip(weights, fits, strict=True)]
    whole, spreads = sum(weights), {}
    for face, held in _held(dice, is_palifico).items():
        totals = [0.0] * (dice + 1)
        for count, weight in zip(held, weights, strict=True):
            totals[count] += weight
        spreads[face] = tuple(total / whole for total in totals)
    return spreads


def _fits(dice: int, rest: int, is_palifico: bool, raised: Bid | None, chosen: int) -> list[float]:
    """For each cup, the chance that a seat which minds its dice would choose this face."""

    def appeal(face: int, wanted: float, sign: int) -> list[float]:
        short = wanted - rest * chance_of_match(face, is_palifico)
        by_count = [exp(sign * _LEANING * (count - short)) for count in range(dice + 1)]
        return [by_count[count] for count in _held(dice, is_palifico)[face]]

    bids = {
        face: appeal(face, least, 1)
        for face in FACES
        if (least := least_dice(face, raised, is_palifico))
    }
    calls = [appeal(raised.face, raised.dice - 1 - _SLOW_TO_CALL, -1)] if raised else []
    wholes = map(sum, zip(*bids.values(), *calls, strict=True))
    return [part / whole for part, whole in zip(bids[chosen], wholes, strict=True)]


@cache
def _cups(dice: int) -> list[tuple[int, ...]]:
    return list(combinations_with_replacement(FACES, dice))


@cache
def _priors(dice: int) -> list[float]:
    orders = (factorial(dice) / prod(map(factorial, Counter(cup).values())) for cup in _cups(dice))
    return [each / len(FACES) ** dice for each in orders]


@cache
def _held(dice: int, is_palifico: bool) -> dict[int, list[int]]:
    return {face: [matches(cup, face, is_palifico) for cup in _cups(dice)] for face in FACES}
