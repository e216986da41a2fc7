"""An opponent by rules of thumb: it weighs a call against a re-roll, and sometimes bluffs."""

from engine.game import View
from engine.games.liar import LiarTable
from engine.liar import Moves
from engine.liar.drawing import best_draw, throws
from engine.liar.ladder import CLAIMS, TOP, rung
from engine.moves import reroll_move

_GOOD_DEAL = rung((5, 5, 1, 2, 3))
_TWO_PAIRS = rung((2, 2, 3, 3, 1))
_TRIPLE = rung((2, 2, 2, 1, 3))
_BLUFFS = 0.25  # how often it bluffs with a weak hand
_SUSPICION = 0.15  # how often it expects a player without the goods to claim them anyway
_SPREAD = 12  # a lie is spread over this many rungs, so that its size is no tell


def moves(view: View[LiarTable]) -> Moves:
    table = view.table
    held, standing = rung(table.hand), rung(table.claim)
    if view.ask == "deal":
        return {"stand" if held >= _GOOD_DEAL else "redeal": 1.0}
    if held > standing:
        if held >= _TWO_PAIRS:
            return {CLAIMS[held]: 1.0}
        return {CLAIMS[held]: 1 - _BLUFFS} | _lies(_TRIPLE, _BLUFFS)
    if not table.may_reroll:
        return {"liar": 1.0} if table.may_call else _lies(standing + 1, 1.0)
    places, chance = best_draw(table.hand, table.claim)
    if not table.may_call:
        return {reroll_move(places): 1.0}
    hope = 1 - (1 - chance) ** table.rerolls[view.seat]
    # Beating the claim is not yet a win: the other seat may beat ours in turn.
    doubt, hope = _doubt(view) ** 3, (0.7 * hope) ** 3
    calls = doubt / (doubt + hope)
    mixed = {"liar": calls, reroll_move(places): 1 - calls}
    return {move: share for move, share in mixed.items() if share}


def _lies(least: int, share: float) -> Moves:
    lies = CLAIMS[min(least, TOP) : least + _SPREAD]
    return dict.fromkeys(lies, share / len(lies))


def _doubt(view: View[LiarTable]) -> float:
    """A rough chance that the standing claim is false."""
    standing = rung(view.table.claim)
    dealt = sum(chance for hand, chance in throws(5) if rung(hand) >= standing)
    rerolls = sum(e.kind == "reroll" and e.seat != view.seat for e in view.events)
    able = 1 - (1 - dealt) ** (1 + 2 * rerolls)
    # A seat that has just re-rolled had to claim, with the goods or without.
    forced = view.events[-2].kind == "reroll"
    lying = (1 - able) * (1.0 if forced else _SUSPICION)
    return lying / (lying + able)
