"""One turn of Farkle, played for whatever its endings are worth. Points are counted in steps."""

from array import array
from collections import Counter
from collections.abc import Sequence
from operator import itemgetter

from engine.dice import Dice
from engine.games.farkle import ALL_DICE, GOAL, at, best_score, score
from engine.solvers.farkle_odds import keeps, left_to_roll, rolls, throws

STEP = 50  # every score is a multiple of it
STEPS = GOAL // STEP
BANK = 0  # in place of a number of dice to roll

# A turn is a row for each step that the total and the turn's points may reach together. A row
# holds the worth of banking there, and of rolling each number of dice.
_ROW = ALL_DICE + 1

# Rolls that offer the same moves: their chance, and where each move leads from the row in hand.
Outcome = tuple[float, tuple[int, ...]]


def cell(step: int, dice: int) -> int:
    return step * _ROW + dice


def outcomes() -> list[list[Outcome]]:
    """Of rolling one die, two, and so on. Rolls that score nothing are left out."""
    found = []
    for count in range(1, ALL_DICE + 1):
        alike: Counter[tuple[int, ...]] = Counter()
        for dice, ways in rolls(count):
            if best_score(dice):
                alike[_moves(dice)] += ways
        found.append([(ways / throws(count), moves) for moves, ways in alike.items()])
    return found


def _moves(dice: Dice) -> tuple[int, ...]:
    """Of keeps that leave as many dice, only the one that scores most can be best."""
    most = {BANK: best_score(dice)}
    for places in keeps(dice):
        left = left_to_roll(dice, places)
        most[left] = max(most.get(left, 0), score(at(dice, places)))
    return tuple(sorted(cell(points // STEP, left) for left, points in most.items()))


class TurnSolver:
    def __init__(self, by_count: list[list[Outcome]]) -> None:
        self._scoring = [[(chance, itemgetter(*to)) for chance, to in each] for each in by_count]
        self._farkles = [1 - sum(chance for chance, _ in each) for each in by_count]
        self._reach = 1 + max(max(to) for each in by_count for _, to in each)

    def solve(self, endings: Sequence[float]) -> "array[float]":
        """The chance of winning in each `cell`, counted from the step where the turn began.

        `endings` has that of ending the turn at each step short of the goal; a farkle is the first.
        """
        cells = [1.0] * (cell(len(endings), BANK) + self._reach)
        for step in reversed(range(len(endings))):
            row = cell(step, BANK)
            ahead = cells[row : row + self._reach]
            cells[row : row + _ROW] = (
                endings[step],
                *(
                    farkle * endings[0] + sum([chance * max(of(ahead)) for chance, of in scoring])
                    for farkle, scoring in zip(self._farkles, self._scoring, strict=True)
                ),
            )
        return array("d", cells[: cell(len(endings), BANK)])
