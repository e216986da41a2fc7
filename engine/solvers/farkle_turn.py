"""One turn of Farkle, played for whatever its endings are worth. Points are counted in steps."""

from array import array
from collections import Counter
from collections.abc import Sequence

from engine.dice import Dice
from engine.games.farkle import ALL_DICE, GOAL, FarkleTable, at, best_score, keep_move, score
from engine.solvers.farkle_odds import keeps, left_to_roll, rolls, throw_count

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


def move_cells(table: FarkleTable) -> dict[str, int]:
    """Where in the turn each move leads."""
    dice = table.dice
    found = {"bank": cell((table.points + best_score(dice)) // STEP, BANK)}
    for places in keeps(dice):
        points = table.points + score(at(dice, places))
        found[keep_move(places)] = cell(points // STEP, left_to_roll(dice, places))
    return found


def outcomes() -> list[list[Outcome]]:
    """Of rolling one die, two, and so on. Rolls that score nothing are left out."""
    found = []
    for count in range(1, ALL_DICE + 1):
        alike: Counter[tuple[int, ...]] = Counter()
        for dice, ways in rolls(count):
            if best_score(dice):
                alike[_moves(dice)] += ways
        found.append([(ways / throw_count(count), moves) for moves, ways in alike.items()])
    return found


def _moves(dice: Dice) -> tuple[int, ...]:
    """Those that can be best: for each number of dice left, the keep that scores most.

    If every die scores, it never pays two seats to keep fewer. A test tries every position.
    """
    most = {BANK: best_score(dice)}
    for places in keeps(dice)[: 1 if score(dice) else None]:
        left = left_to_roll(dice, places)
        most[left] = max(most.get(left, 0), score(at(dice, places)))
    return tuple(sorted(cell(points // STEP, left) for left, points in most.items()))


class TurnSolver:
    def __init__(self, by_count: list[list[Outcome]]) -> None:
        self._by_count = [(1 - sum(chance for chance, _ in each), each) for each in by_count]
        self._reach = 1 + max(max(moves) for each in by_count for _, moves in each)

    def solve(self, endings: Sequence[float]) -> "array[float]":
        """The chance of winning in each `cell`, counted from the step where the turn began.

        `endings` has that of ending the turn at each step short of the goal; a farkle is the first.
        """
        goal = cell(len(endings), BANK)
        cells = [1.0] * (goal + self._reach)
        for step in reversed(range(len(endings))):
            row = cell(step, BANK)
            ahead = cells[row : row + self._reach]
            cells[row] = endings[step]
            for count, (farkle, scoring) in enumerate(self._by_count, 1):
                cells[row + count] = farkle * endings[0] + _mean_of_best(scoring, ahead)
        return array("d", cells[:goal])


def _mean_of_best(scoring: list[Outcome], ahead: list[float]) -> float:
    mean = 0.0
    for chance, moves in scoring:
        best = 0.0
        for move in moves:  # much faster than `max`, and nearly all of a turn's time is spent here
            if ahead[move] > best:
                best = ahead[move]
        mean += chance * best
    return mean
