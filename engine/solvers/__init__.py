"""Exact best play. Each solver is loaded when its game first comes up."""

from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from engine.game import View
from engine.solvers.ranking import Ranked

__all__ = ["SOLVED", "Ranked", "best_move", "rank"]

_MODULES = {"poker": "showdown", "high": "showdown", "dice21": "dice21", "yahtsee": "yahtsee"}
SOLVED = tuple(_MODULES)


class _Solver(Protocol):
    def rank(self, view: View[Any]) -> list[Ranked]: ...
    def best_move(self, view: View[Any]) -> str: ...


def rank(view: View[Any]) -> list[Ranked]:
    """Every distinct choice of the seat to move, best first; of equals, the simplest first.

    A value is that seat's expected net per $1, or in Yahtsee its expected final score.
    """
    return _solver_for(view).rank(view)


def best_move(view: View[Any]) -> str:
    """The first move of `rank`, by the quickest way."""
    return _solver_for(view).best_move(view)


def _solver_for(view: View[Any]) -> _Solver:
    if view.game not in _MODULES or view.turn is None or view.ask == "bet":
        raise ValueError("there is no choice here that a solver covers")
    return _load(_MODULES[view.game])


@cache
def _load(module: str) -> _Solver:
    return cast(_Solver, import_module(f"engine.solvers.{module}"))
