"""Craps: what the lines are worth, before a point and on one."""

from itertools import product

from engine.advisors.bank import BankAdvisor
from engine.dice import FACES
from engine.game import View
from engine.games.craps import LINES, CrapsTable, closed_because, payout
from engine.solvers import bets


class CrapsAdvisor(BankAdvisor[CrapsTable]):
    def open_bets(self, view: View[CrapsTable]) -> dict[str, float]:
        values, point = bets.bet_values(self.game.key), view.table.point
        return {
            line: values[f"hardway {point}" if line == "hardway" else line]
            for line in _open_lines(point)
        }

    def standing_value(self, view: View[CrapsTable]) -> float:
        """What is settled, and what rides."""
        point = view.table.point
        values = self.open_bets(view)
        for line in view.table.bets.keys() - values.keys():  # Pass or Don't pass, on a point
            paid = [payout(line, point, dice) for dice in product(FACES, repeat=2)]
            deciding = [odds for odds in paid if odds is not None]
            values[line] = sum(deciding) / len(deciding)
        settled = sum(event.amount for event in view.events if event.kind == "settle")
        return settled + sum(stake * values[line] for line, stake in view.table.bets.items())

    def best_bet(self, view: View[CrapsTable], least: int) -> tuple[str, float]:
        """Every line loses on average, and the dice roll without a bet."""
        return "roll", self.standing_value(view) / (view.staked or 1)

    def demo_spots(self, view: View[CrapsTable]) -> tuple[str, ...]:
        if len(view.table.bets) > 1 or view.staked > 100:
            return ()
        return _open_lines(view.table.point) if view.staked else ("pass",)


def _open_lines(point: int | None) -> tuple[str, ...]:
    return tuple(line for line in LINES if not closed_because(line, point))
