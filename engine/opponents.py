"""The computer's moves, at three strengths. A strategy is loaded when it is first wanted."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.advisors import advisor_of
from engine.game import BETTING, View
from engine.levels import LEVELS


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
    """The chance of each move at any choice but a bet."""
    if level not in LEVELS:
        raise ValueError(f"there is no opponent of level {level}")
    if view.turn != view.seat or view.ask in BETTING:
        raise ValueError("this seat has no choice that an opponent makes")
    return advisor_of(view.game).moves(level, view)


def demo_bet(view: View[Any], pick: Callable[[Sequence[str]], str]) -> str:
    """The demo's move when a bet is asked for. `pick` is the only randomness."""
    return advisor_of(view.game).demo_bet(view, pick)
