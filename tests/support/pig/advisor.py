"""Pig's advisor. From `rank` alone the hall makes three opponents, the hint and the review."""

from functools import cache

from engine.advisors.base import Advisor
from engine.game import View
from engine.solvers.ranking import Ranked, ranked
from tests.support.pig.rules import TARGET, PigTable

# The roller's net per $1 under best play, by the roller's score, the other seat's, and the pot.
Values = dict[tuple[int, int, int], float]


class PigAdvisor(Advisor[PigTable]):
    def rank(self, view: View[PigTable]) -> list[Ranked]:
        table = view.table
        own, other = table.scores[table.roller], table.scores[1 - table.roller]
        return ranked(_choices(_solved(), own, other, table.pot).items())

    def going_first(self) -> float:
        """Optional: it is shown to a caller who asks for the odds before a bet."""
        return _solved()[0, 0, 0]


def _choices(values: Values, own: int, other: int, pot: int) -> dict[str, float]:
    """What each move is worth. Once the die is passed, the other seat's gain is this one's loss."""
    bust = -values[other, own, 0]
    safe = [
        1.0 if own + pot + face >= TARGET else values[own, other, pot + face]
        for face in range(2, 7)
    ]
    choices = {"roll": (bust + sum(safe)) / 6}
    if pot:
        choices["hold"] = -values[other, own + pot, 0]
    return choices


@cache
def _solved() -> Values:
    """Two 1s bring a position back to itself, so the values are improved until they settle."""
    scores = range(TARGET - 1, -1, -1)  # nearest the end first, which settles soonest
    values = {
        (own, other, pot): 0.0
        for own in scores
        for other in scores
        for pot in reversed(range(TARGET - own))
    }
    change = 1.0
    while change > 1e-12:
        change = 0.0
        for position, before in values.items():
            values[position] = max(_choices(values, *position).values())
            change = max(change, abs(values[position] - before))
    return values
