"""The games against the bank, where the only choice is which spot to back."""

from typing import Any, TypeVar

from engine.advisors.base import Advisor, Pick
from engine.advisors.judges import Judge, Verdict
from engine.game import View
from engine.moves import read_amount
from engine.record import LARGEST_BET
from engine.solvers import bets

T = TypeVar("T")


class BankAdvisor(Advisor[T]):
    def open_bets(self, view: View[T]) -> dict[str, float]:
        """Each spot that takes a stake now, and its net per $1. Empty if the game gives no odds."""
        values = bets.bet_values(self.game.key)
        if len(values) == 1:  # the spots are all alike
            return dict.fromkeys(self.game.spots, *values.values())
        return {spot: values[spot] for spot in self.game.spots if spot in values}

    def standing_value(self, view: View[T]) -> float:
        """The round's expected net in dollars if no more is bet.

        Nothing, unless the game rolls before its last bet or takes several unfair ones.
        """
        return 0.0

    def best_bet(self, view: View[T], least: int) -> tuple[str, float | None]:
        values = self.open_bets(view)
        spot = max(values, key=values.__getitem__, default=self.game.spots[0])
        return "roll" if view.staked else f"bet {least} {spot}", values.get(spot)

    def demo_bet(self, view: View[T], pick: Pick) -> str:
        bet, spots = super().demo_bet(view, pick), self.demo_spots(view)
        return f"{bet} {pick(spots)}" if spots else "roll"

    def demo_spots(self, view: View[T]) -> tuple[str, ...]:
        """The spots that the demo might back next; none once it has bet enough."""
        return () if view.staked else self.game.spots

    def judge(self, end: View[T]) -> Judge:
        return BankJudge(end, self)


class BankJudge(Judge):
    """Each stake gives up its house edge."""

    advisor: BankAdvisor[Any]

    def is_exact(self) -> bool:
        return bool(self.advisor.game.bets_with_odds())

    def par(self) -> float:
        return 0.0

    def weigh(self, view: View[Any], move: str) -> Verdict:
        before = self.advisor.standing_value(view)
        if move == "roll":
            return Verdict(before, before)
        _, figure, spot = move.split()
        amount, values = read_amount(figure, (1, LARGEST_BET)), self.advisor.open_bets(view)
        after = before + amount * values[spot]
        if len(set(values.values())) == 1:
            return Verdict(before, after)
        best = max(values, key=values.__getitem__)
        cost = amount * (values[best] - values[spot])
        return Verdict(before, after, True, f"bet {amount} {best}" if cost else "", cost)

    def result(self) -> float:
        return self.end.net
