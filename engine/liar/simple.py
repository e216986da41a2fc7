"""Four plain ways to play, each with one habit. `honest` is Puddle, and benchmarks use the rest."""

from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves
from engine.liar.drawing import best_draw
from engine.liar.order import CLAIMS, ordinal
from engine.moves import claim_move, reroll_move

_PAIR = ordinal((2, 2, 1, 3, 4))
_TRIPLE = ordinal((2, 2, 2, 1, 3))
_STRAIGHT = ordinal((1, 2, 3, 4, 5))
_HOPELESS = 0.12  # a re-roll less likely than this to help is worse than a call
_SINK = 8  # ordinals, which is about one rank of a pair or of three of a kind


def honest(view: View[LiarTable]) -> Moves:
    """Claims what it holds, and lies only when its re-rolls have failed and it must claim."""
    table = view.table
    if view.ask == "deal":
        return _verdict(table)
    if ordinal(table.hand) > ordinal(table.claim):
        return {claim_move(table.hand): 1.0}
    return _from_behind(table)


def help_page(view: View[LiarTable]) -> Moves:
    """Claims a straight or better truthfully and calls the reply; sinks with less."""
    table = view.table
    held, standing = ordinal(table.hand), ordinal(table.claim)
    if view.ask == "deal" or held <= standing:
        own = [e.dice for e in view.events if e.kind == "claim" and e.seat == view.seat]
        if table.may_call and own and ordinal(own[-1]) == held >= _STRAIGHT:
            return {"liar": 1.0}
        return honest(view)
    sunk = max(held - _SINK, standing + 1)
    if held >= _STRAIGHT or sunk == held:
        return {claim_move(table.hand): 1.0}
    return {CLAIMS[sunk]: 0.5, CLAIMS[held]: 0.5}


def bluffer(view: View[LiarTable]) -> Moves:
    """Bluffs with every hand under three of a kind, until the bidding reaches a straight."""
    table = view.table
    held, standing = ordinal(table.hand), ordinal(table.claim)
    if view.ask == "deal" or held >= _TRIPLE or standing >= _STRAIGHT:
        return honest(view)
    least = max(standing + 1, _TRIPLE)
    return dict.fromkeys(CLAIMS[least : least + 2 * _SINK], 1 / (2 * _SINK))


def caller(view: View[LiarTable]) -> Moves:
    """Calls every claim; as the opener, it claims what it holds."""
    return {"liar": 1.0} if view.table.may_call else honest(view)


def _verdict(table: LiarTable) -> Moves:
    return {"stand" if ordinal(table.hand) >= _PAIR else "redeal": 1.0}


def _from_behind(table: LiarTable) -> Moves:
    if table.may_reroll:
        places, chance = best_draw(table.hand, table.claim)
        if chance >= _HOPELESS or not table.may_call:
            return {reroll_move(places): 1.0}
    return {"liar" if table.may_call else CLAIMS[ordinal(table.claim) + 1]: 1.0}
