"""What the bids say about the cups.

A seat is taken to make the move that its dice make safest, but for some part of its bids, which
say nothing. So no bid rules a cup out, and a liar can mislead only so far.
"""

from functools import cache, lru_cache
from math import exp
from operator import mul

from engine.dice import FACES, throws
from engine.dudo.odds import at_least, chance_of_match
from engine.games.dudo import WILD, Bid, DudoTable, least_dice, matches

Spread = tuple[float, ...]  # the chance of each number of matching dice, from none
Said = tuple[tuple[Bid | None, Bid], ...]  # a seat's bids, each after the one that it raised

_LEANING = 3.5  # the log of how much likelier a move is, if it is safer by one die
_CALL_MARGIN = 3  # a call counts as safe only if the bid is so many dice too high
_LEAST_LIES = 0.1  # the part of the bids that say nothing, where a bluff would be called
_STRANGER_LIES = 0.6  # that part where it would be safe, until the cups have shown otherwise
_STRANGER_HANDS = 2  # how many hands' evidence that guess is worth
_HANDS_RECALLED = 30  # these two bound the time of a move
_BIDS_READ = 3


def read_cup(table: DudoTable, seat: int) -> dict[int, Spread]:
    """For each face, how many of this seat's dice count as it, by its bids in this hand."""
    standing = (None, *(bid for _, bid in table.bids))
    turns = zip(standing, table.bids, strict=False)
    said = tuple((raised, bid) for raised, (bidder, bid) in turns if bidder == seat)
    dice = table.counts[seat]
    lies = share_of_lies(table, seat) if said else 0.0
    return _spreads(dice, sum(table.counts) - dice, table.is_palifico, said[-_BIDS_READ:], lies)


def share_of_lies(table: DudoTable, seat: int) -> float:
    """By how much more often than luck the seat's first bid of a hand was in its best face."""
    honest, hands = (1 - _STRANGER_LIES) * _STRANGER_HANDS, float(_STRANGER_HANDS)
    for shown in table.reveals[-_HANDS_RECALLED:]:
        faces = [bid.face for bidder, bid in shown.bids if bidder == seat and bid.face != WILD]
        if faces and not shown.is_palifico:
            cup = shown.hands[seat]
            counts = [cup.count(face) for face in FACES if face != WILD]
            by_luck = counts.count(max(counts)) / len(counts)
            honest += (cup.count(faces[0]) == max(counts)) - by_luck
            hands += 1 - by_luck
    return min(1.0, max(_LEAST_LIES, 1 - honest / hands))


def together(first: Spread, second: Spread) -> Spread:
    total = [0.0] * (len(first) + len(second) - 1)
    for some, chance in enumerate(second):
        for found, other in enumerate(first, some):
            total[found] += chance * other
    return tuple(total)


@lru_cache(maxsize=64)
def _spreads(dice: int, rest: int, is_palifico: bool, said: Said, lies: float) -> dict[int, Spread]:
    weights = [chance for _, chance in throws(dice)]
    for raised, bid in said:
        safe = at_least(bid.dice, dice + rest, chance_of_match(bid.face, is_palifico))
        idle = safe * lies + (1 - safe) * _LEAST_LIES
        fits = _fits(dice, rest, is_palifico, raised, bid.face)
        # The worse a bid fits every likely cup, the more it is put down to lying.
        chances = (idle / len(FACES) + (1 - idle) * fit for fit in fits)
        weights = list(map(mul, weights, chances))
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
    calls = [appeal(raised.face, raised.dice - _CALL_MARGIN, -1)] if raised else []
    wholes = map(sum, zip(*bids.values(), *calls, strict=True))
    return [part / whole for part, whole in zip(bids[chosen], wholes, strict=True)]


@cache
def _held(dice: int, is_palifico: bool) -> dict[int, list[int]]:
    return {face: [matches(cup, face, is_palifico) for cup, _ in throws(dice)] for face in FACES}
