"""Dice 21: best play from its solver, and when the weaker opponents stop."""

from engine.advisors.base import Advisor
from engine.game import View
from engine.games.dice21 import Dice21Table, rivals, worth
from engine.solvers import dice21, shipped
from engine.solvers.ranking import Ranked


class Dice21Advisor(Advisor[Dice21Table]):
    puzzle_leads = (0.1,)  # of two moves, neither is hard to find

    def rank(self, view: View[Dice21Table]) -> list[Ranked]:
        return dice21.rank(view)

    def is_exact(self, view: View[Dice21Table]) -> bool:
        return rivals(view).are_solved

    def require_tables(self, view: View[Dice21Table]) -> None:
        shipped.table("dice21.bin")

    def going_first(self) -> float:
        return dice21.going_first()

    def obvious_move(self, view: View[Dice21Table], practised: bool) -> str:
        """Level totals do not look like a win. Or else every puzzle's answer would be to roll."""
        own, other = view.table.rolls[view.seat], rivals(view).best
        if sum(own) == sum(other) and len(own) <= len(other):
            return "roll"
        return self.rule_of_thumb(view, practised)

    def rule_of_thumb(self, view: View[Dice21Table], practised: bool) -> str:
        assert view.turn is not None
        own, them = view.table.rolls[view.turn], rivals(view)
        # The beginner forgets that rolls break a tie.
        enough = worth(own) >= worth(them.best) if practised else sum(own) >= sum(them.best)
        if them.to_come:
            enough = enough and sum(own) >= (17 if practised else 16)
        return "stand" if enough else "roll"
