"""Betting at a table that takes several bets before the caller rolls."""

from typing import ClassVar, TypeVar

from door.screens.table.layouts.bank import BankScreen
from door.screens.table.layouts.betting import again, amount_of, bet_label
from door.screens.table.question import Answer, Purse, Question
from door.text import dollars
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice
from engine.game import View

T = TypeVar("T")


class SeveralBetsScreen(BankScreen[T]):
    rolls_unstaked: ClassVar[bool] = False

    def question(self, view: View[T], purse: Purse) -> Question:
        if view.events:
            offered = self.example_choice(), Choice(ENTER, "roll")
            return self.bet_question(view, purse, "Another bet, or roll:", *offered)
        if len(purse.last_bets) > 1:
            total = dollars(sum(map(amount_of, purse.last_bets)))
            return self.bet_question(view, purse, bet_label(purse), again(f"the same {total}"))
        if self.rolls_unstaked and not purse.last_bets:
            offered = self.example_choice(), Choice(ENTER, "roll", careful=True)
            return self.bet_question(view, purse, bet_label(purse), *offered)
        return super().question(view, purse)

    def read_bet(self, view: View[T], purse: Purse, typed: str) -> Answer:
        repeats = purse.last_bets and not view.events
        if typed.lower() in ("r", "roll") or not (typed or repeats):
            return "roll"
        return super().read_bet(view, purse, typed)
