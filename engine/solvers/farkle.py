"""Farkle under best play by two seats, and near it for more.

The table has the chance that a seat about to start its turn beats one rival, for each pair of
totals, and then the outcomes of a roll. The turn in hand is solved on top of it.
"""

from array import array
from collections.abc import Iterator
from functools import cache, lru_cache
from struct import Struct

from msgspec import msgpack

from engine.game import View
from engine.games.farkle import ALL_DICE, FarkleTable
from engine.solvers.farkle_turn import STEP, STEPS, Outcome, TurnSolver, cell, move_cells, outcomes
from engine.solvers.ranking import Ranked, ranked
from engine.solvers.shipped import table

TABLE = "farkle.bin"

_CHANCES = Struct(f"<{STEPS}d")  # of one total, against each that the rival may have
_SETTLED = 1e-13


def rank(view: View[FarkleTable]) -> list[Ranked]:
    assert view.turn is not None
    totals = view.table.totals
    rivals = sorted(totals[seat] // STEP for seat in view.still_in if seat != view.turn)
    turn = _turn(totals[view.turn] // STEP, tuple(rivals))
    return ranked((move, view.seats * turn[to] - 1) for move, to in move_cells(view.table).items())


def going_first() -> float:
    """The first of two seats' expected net per $1."""
    return 2 * chances(0)[0] - 1


def chances(step: int) -> tuple[float, ...]:
    """That a seat with this total wins from the start of its turn, by its one rival's total."""
    return _CHANCES.unpack_from(table(TABLE), step * _CHANCES.size)


def endings(own: int, rivals: tuple[int, ...]) -> list[float]:
    """The chance of winning, once the turn has ended at each step from `own` up.

    Against several, the odds against beating each alone are added, so the leader counts most.
    """
    duels = zip(*(chances(rival)[own:] for rival in rivals), strict=True)
    return [1 / (1 + sum([loss / (1 - loss) for loss in losses])) for losses in duels]


@lru_cache(maxsize=128)
def _turn(own: int, rivals: tuple[int, ...]) -> "array[float]":
    return solver().solve(endings(own, rivals))


@cache
def solver() -> TurnSolver:
    """The outcomes are shipped, since to count them takes longer than a move may."""
    shipped = table(TABLE)[STEPS * _CHANCES.size :]
    return TurnSolver(msgpack.decode(shipped, type=list[list[Outcome]]))


def build() -> bytes:
    *_, wins = solve_backwards()
    return b"".join(_CHANCES.pack(*row) for row in wins) + msgpack.encode(outcomes())


def solve_backwards() -> Iterator[list[list[float]]]:
    """The chances, as each lower total is solved against itself and all above it."""
    turns, wins = TurnSolver(outcomes()), [[0.5] * STEPS for _ in range(STEPS)]
    for low in reversed(range(STEPS)):
        for high in reversed(range(low, STEPS)):
            _settle(turns, wins, low, high)
        yield wins


def _settle(turns: TurnSolver, wins: list[list[float]], low: int, high: int) -> None:
    """A farkle hands the same totals to the other seat, so the two chances are found together."""

    def play(own: int, rival: int) -> float:
        return turns.solve([1 - loss for loss in wins[rival][own:]])[cell(0, ALL_DICE)]

    def error(guess: float) -> float:
        wins[low][high] = guess
        wins[high][low] = play(high, low)
        return play(low, high) - guess

    # The secant method, from the next total's chance. The error is linear in pieces.
    guess = wins[min(low + 1, STEPS - 1)][high]
    step = miss = error(guess)
    while abs(miss) > _SETTLED:
        guess += step
        last, miss = miss, error(guess)
        step *= miss / (last - miss)
