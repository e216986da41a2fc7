"""Exact best play. Each solver is loaded when its game first comes up."""

from typing import Any

from engine.advisors import advisor_of
from engine.game import BETTING, View
from engine.games import GAMES
from engine.solvers.ranking import Ranked

__all__ = ["SOLVED", "Ranked", "best_move", "rank"]

SOLVED = tuple(key for key, game in GAMES.items() if game.is_solved)


def rank(view: View[Any]) -> list[Ranked]:
    """Every distinct choice of the seat to move, best first; of equals, the simplest first.

    A value is that seat's expected net per $1, or in a game for points its final score.
    """
    _check_covered(view)
    return advisor_of(view.game).rank(view)


def best_move(view: View[Any]) -> str:
    """The first move of `rank`, by the quickest way."""
    _check_covered(view)
    return advisor_of(view.game).best_move(view)


def _check_covered(view: View[Any]) -> None:
    if not GAMES[view.game].is_solved or view.turn is None or view.ask in BETTING:
        raise ValueError("there is no choice here that a solver covers")
