"""An opponent by rules of thumb: it weighs a call against a re-roll, and sometimes bluffs."""

from functools import cache

from engine.dice import throws, unmatched
from engine.game import View
from engine.games.liar import REROLLS, LiarTable
from engine.liar import Moves
from engine.liar.drawing import best_draw
from engine.liar.order import CLAIMS, TOP, ordinal
from engine.moves import reroll_move

_GOOD_DEAL = ordinal((2, 2, 3, 3, 1))
_TRIPLE = ordinal((2, 2, 2, 1, 3))
_STRAIGHT = ordinal((1, 2, 3, 4, 5))
_WORTH_A_LIE = ordinal((6, 6, 6, 1, 2))  # a forced lie below this is too easy to beat
_BLUFFS = 0.15  # how often it opens with a bluff when its hand is weak
_SUSPICION = 0.04  # how often it expects a player without the goods to claim them anyway
_DEALS_WORTH = (1, 4, 10)  # 0, 1 or 2 re-rolls do about as well as the best of so many deals
_SPREAD = 24  # a lie is spread over this many ordinals, so that its size is no tell


def moves(view: View[LiarTable]) -> Moves:
    table = view.table
    held, standing = ordinal(table.hand), ordinal(table.claim)
    if view.ask == "deal":
        return {"stand" if held >= _GOOD_DEAL else "redeal": 1.0}
    if held <= standing:
        return _from_behind(view)
    if table.may_reroll and held < _STRAIGHT:  # the loose dice can only improve it
        return {reroll_move(unmatched(table.hand)): 1.0}
    if held < _TRIPLE:
        return {CLAIMS[held]: 1 - _BLUFFS} | _lies(_TRIPLE, _BLUFFS)
    return {CLAIMS[held]: 1.0}


def _from_behind(view: View[LiarTable]) -> Moves:
    table = view.table
    if not table.may_reroll:
        return (
            {"liar": 1.0} if table.may_call else _lies(max(ordinal(table.claim) + 1, _WORTH_A_LIE))
        )
    places, chance = best_draw(table.hand, table.claim)
    if not table.may_call:
        return {reroll_move(places): 1.0}
    # A second throw is worth more than the first, since it keeps what the first has gained.
    hope = 1 - (1 - chance) ** (2.5 if table.rerolls[view.seat] > 1 else 1)
    # The better choice is usual, and a close one is left to chance.
    calls = min(max(0.5 + 5 * (_doubt(view) - hope), 0.0), 1.0)
    mixed = {"liar": calls, reroll_move(places): 1 - calls}
    return {move: share for move, share in mixed.items() if share}


def _lies(least: int, share: float = 1.0) -> Moves:
    lies = CLAIMS[min(least, TOP) : least + _SPREAD]
    return dict.fromkeys(lies, share / len(lies))


def _doubt(view: View[LiarTable]) -> float:
    """A rough chance that the standing claim is false."""
    standing, left = ordinal(view.table.claim), view.table.rerolls[1 - view.seat]
    deals = _DEALS_WORTH[REROLLS - left]
    if left or view.events[-2].kind != "reroll":
        able = _reaches(standing, deals)
        return _SUSPICION * (1 - able) / (able + _SUSPICION * (1 - able))
    # It has spent its last re-roll and had to claim. If it missed, it would likely raise by little.
    earlier = ordinal([event.dice for event in view.events if event.kind == "claim"][-2])
    missed = (1 - _reaches(earlier + 1, deals)) / (standing - earlier) / 4
    made = (_reaches(standing - _SPREAD, deals) - _reaches(standing + _SPREAD, deals)) / 2 / _SPREAD
    return missed / (missed + made)


@cache
def _reaches(step: int, deals: int) -> float:
    """The chance that the best of so many deals reaches this ordinal."""
    return 1 - (1 - sum(chance for hand, chance in throws(5) if ordinal(hand) >= step)) ** deals
