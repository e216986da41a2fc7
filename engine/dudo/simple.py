"""Puddle and Marmalade, each with a habit that a caller can learn."""

from engine.dice import FACES
from engine.dudo import Moves
from engine.dudo.odds import chance_exact, chance_true, expected, held
from engine.game import View
from engine.games.dudo import FULL_CUP, WILD, Bid, DudoTable, least_dice

_PUDDLE_CALLS_BELOW = 0.1  # the chance that the bid is true
_PUDDLE_OVERBIDS = 0.5  # how often he names one die more than he need
_PUDDLE_GUESSES = 0.15  # how many of his calls are exact, when that could win him a die
_PUDDLE_STARTS_AT = 0.8  # of the count that he expects

_MARMALADE_CALLS_BELOW = 0.4
_MARMALADE_EXACT_FROM = 0.3
_MARMALADE_BLUFFS = 0.3  # how often, when she safely can
_SAFE = 0.75
_HOPELESS = 0.1


def puddle(view: View[DudoTable]) -> Moves:
    """Always bids the face that he holds most of, often too high, and is slow to call."""
    table = view.table
    if table.bid and chance_true(view, table.bid) < _PUDDLE_CALLS_BELOW:
        if _may_gain(view) and chance_exact(view, table.bid):
            return {"liar": 1 - _PUDDLE_GUESSES, "exact": _PUDDLE_GUESSES}
        return {"liar": 1.0}
    bids = [bid for bid in _lowest_bids(table) if bid.face != WILD or table.is_palifico]
    most = max((held(view, bid.face) for bid in bids), default=0)
    weights: dict[Bid, float] = {}
    for least, face in bids:
        if held(view, face) == most:
            dice = max(least, int(_PUDDLE_STARTS_AT * expected(view, face)))
            weights[Bid(dice, face)] = 1 - _PUDDLE_OVERBIDS
            weights[Bid(dice + 1, face)] = _PUDDLE_OVERBIDS
    possible = {bid: weight for bid, weight in weights.items() if chance_true(view, bid)}
    whole = sum(possible.values())
    return {bid.move: weight / whole for bid, weight in possible.items()} or {"liar": 1.0}


def marmalade(view: View[DudoTable]) -> Moves:
    """Counts the odds, takes no notice of what the bids say, and so calls too readily."""
    table = view.table
    chances = {bid: chance_true(view, bid) for bid in _lowest_bids(table)}
    if table.bid and (call := _marmalade_call(view, table.bid, max(chances.values(), default=0))):
        return {call: 1.0}
    best = max(chances, key=lambda bid: (chances[bid], held(view, bid.face)))
    bluffs = [bid for bid in chances if bid != best and chances[bid] >= _SAFE]
    mix = {bid: _MARMALADE_BLUFFS / len(bluffs) for bid in bluffs}
    mix[best] = 1 - sum(mix.values())
    return {_highest_safe(view, bid).move: chance for bid, chance in mix.items()}


def _marmalade_call(view: View[DudoTable], bid: Bid, best_raise: float) -> str | None:
    """None if she would rather make her best raise, which has this chance."""
    true = chance_true(view, bid)
    if best_raise < 1 / 2 and _may_gain(view) and chance_exact(view, bid) >= _MARMALADE_EXACT_FROM:
        return "exact"
    is_doubtful = true < _MARMALADE_CALLS_BELOW or best_raise < _HOPELESS
    return "liar" if is_doubtful and best_raise <= 1 - true else None


def _may_gain(view: View[DudoTable]) -> bool:
    return "exact" in view.table.calls and view.table.counts[view.seat] < FULL_CUP


def _highest_safe(view: View[DudoTable], bid: Bid) -> Bid:
    """In this face, or else the bid as it is."""
    while chance_true(view, higher := Bid(bid.dice + 1, bid.face)) >= _SAFE:
        bid = higher
    return bid


def _lowest_bids(table: DudoTable) -> list[Bid]:
    """One for each face that may be bid."""
    return [
        Bid(least, face)
        for face in FACES
        if (least := least_dice(face, table.bid, table.is_palifico)) and least <= sum(table.counts)
    ]
