"""Betting at a table that takes several bets before the caller rolls."""

from typing import ClassVar, TypeVar

from msgspec.structs import replace

from door.base.text import dollars
from door.tables.layouts.bank import BankScreen
from door.tables.layouts.betting import again, amount_of, bet_label, may_repeat
from door.tables.question import Answer, Purse, Question
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice
from engine.game import View, unrolled_bets

T = TypeVar("T")

_ROLL, _UNDO = Choice(ENTER, "roll"), Choice("u", "undo")


class SeveralBetsScreen(BankScreen[T]):
    rolls_unstaked: ClassVar[bool] = False

    def question(self, view: View[T], purse: Purse) -> Question:
        if _has_begun(view):
            offered = (_ROLL, _UNDO) if unrolled_bets(view.events) else (_ROLL,)
            return self.bet_question(view, purse, "Another bet, or roll:", *offered)
        if len(purse.last_bets) > 1 and may_repeat(purse):
            total = dollars(sum(map(amount_of, purse.last_bets)))
            repeat = again(f"the same {total}")
            return self.bet_question(view, purse, bet_label(purse), repeat, with_example=False)
        if self.rolls_unstaked and not may_repeat(purse):
            return self.bet_question(view, purse, bet_label(purse), replace(_ROLL, deliberate=True))
        return super().question(view, purse)

    def read_bet(self, view: View[T], purse: Purse, typed: str) -> Answer:
        if typed.lower() in ("u", "undo"):
            return "takeback"
        repeats = may_repeat(purse) and not _has_begun(view)
        if typed.lower() in ("r", "roll") or not (typed or repeats):
            return "roll"
        return super().read_bet(view, purse, typed)


def _has_begun(view: View[T]) -> bool:
    return view.staked > 0 or any(event.kind == "roll" for event in view.events)
