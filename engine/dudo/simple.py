"""Puddle and Marmalade, each with a habit that a caller can learn."""

from engine.dice import FACES
from engine.dudo import Moves
from engine.dudo.odds import chance_exact, chance_true, expected, held
from engine.game import View
from engine.games.dudo import FULL_CUP, WILD, Bid, DudoTable, least_dice

_PUDDLE_CALLS_BELOW = 0.15  # the chance that the bid is true
_MARMALADE_CALLS_BELOW = 0.55
_MARMALADE_CALLS_EXACT_FROM = 0.3
_MARMALADE_BLUFFS = 0.2
_MODEST = 0.7  # neither bids less than this part of what is expected, which would be dull


def puddle(view: View[DudoTable]) -> Moves:
    """Always bids the face that he holds most of, and is slow to call."""
    table = view.table
    if table.bid and chance_true(view, table.bid) < _PUDDLE_CALLS_BELOW:
        return {"liar": 1.0}
    bids = [bid for bid in _modest_bids(view) if bid.face != WILD or table.is_palifico]
    most = max((held(view, bid.face) for bid in bids), default=0)
    best = [bid for bid in bids if held(view, bid.face) == most and chance_true(view, bid)]
    return _shared(best, 1.0) or {"liar": 1.0}


def marmalade(view: View[DudoTable]) -> Moves:
    """Counts the odds, takes no notice of what the bids say, and calls too readily."""
    table = view.table
    if table.bid and chance_true(view, table.bid) < _MARMALADE_CALLS_BELOW:
        return {"liar": 1.0}
    chances = {bid: chance_true(view, bid) for bid in _modest_bids(view)}
    if table.bid and max(chances.values(), default=0.0) < _MARMALADE_CALLS_BELOW:
        may_gain = "exact" in table.calls and table.counts[view.seat] < FULL_CUP
        if may_gain and chance_exact(view, table.bid) >= _MARMALADE_CALLS_EXACT_FROM:
            return {"exact": 1.0}
        if not any(chances.values()):
            return {"liar": 1.0}
    best = max(chances, key=lambda bid: (chances[bid], held(view, bid.face)))
    others = [bid for bid in chances if bid != best and chances[bid] >= _MARMALADE_CALLS_BELOW]
    bluffs = _shared(others, _MARMALADE_BLUFFS)
    return {best.move: 1 - sum(bluffs.values()), **bluffs}


def _modest_bids(view: View[DudoTable]) -> list[Bid]:
    """One for each face that may be bid."""
    table = view.table
    return [
        Bid(max(least, int(_MODEST * expected(view, face))), face)
        for face in FACES
        if (least := least_dice(face, table.bid, table.is_palifico)) and least <= sum(table.counts)
    ]


def _shared(bids: list[Bid], chance: float) -> Moves:
    return {bid.move: chance / len(bids) for bid in bids}
