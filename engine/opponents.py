"""The computer's moves, at three strengths. A strategy is loaded when it is first wanted."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, cast

from engine import solvers
from engine.game import View

BEGINNER, PRACTISED, STRONGEST = LEVELS = range(3)

_Strategy = Callable[[View[Any]], dict[str, float]]
_LIARS = {
    BEGINNER: ("simple", "honest"),
    PRACTISED: ("sensible", "moves"),
    STRONGEST: ("strong", "moves"),
}


def choose(level: int, view: View[Any], chance: float) -> str:
    """The move of the seat whose view this is. `chance`, in [0, 1), is the only randomness."""
    mix = moves(level, view)
    chance *= sum(mix.values())
    for move, probability in mix.items():
        chance -= probability
        if chance < 0:
            return move
    return max(mix, key=mix.__getitem__)  # rounding left a sliver over


def moves(level: int, view: View[Any]) -> dict[str, float]:
    """The chance of each move at any choice but a bet. Only Liar Dice mixes its moves."""
    if level not in LEVELS:
        raise ValueError(f"there is no opponent of level {level}")
    if view.turn != view.seat or view.ask in ("bet", "bets"):
        raise ValueError("this seat has no choice that an opponent makes")
    if view.game == "liar":
        return _liar(level)(view)
    if level == STRONGEST:
        return {solvers.best_move(view): 1.0}
    from engine.solvers import thumb

    return {thumb.choose(view, practised=level == PRACTISED): 1.0}


@cache
def _liar(level: int) -> _Strategy:
    module, name = _LIARS[level]
    return cast(_Strategy, getattr(import_module(f"engine.liar.{module}"), name))
