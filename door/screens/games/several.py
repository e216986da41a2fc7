"""Betting at a table that takes several bets before the caller rolls: Big 6 and Craps."""

from door.play.tables.table import Table
from door.screens.games.bank import BankScreen
from door.screens.games.base import AnyView
from door.screens.games.betting import ask_or_repeat, describe, read_bet
from door.screens.prompts import ask_line
from door.screens.visit import Visit
from door.text import dollars


class SeveralBetsScreen(BankScreen):
    def __init__(self, visit: Visit, table: Table) -> None:
        super().__init__(visit, table)
        self._repeating: list[str] = []

    async def ask(self, view: AnyView) -> str:
        # A repeated bet that was refused leaves the rest for the caller to place.
        queued, self._repeating = self._repeating, []
        if queued and len(view.events) + len(queued) == len(self.last_bets):
            self._repeating = queued[1:]
            return queued[0]
        typed = await (self._ask_in_round() if view.events else self._ask_opening())
        if typed.lower() in ("r", "roll") or (view.events and not typed):
            return "roll"
        if typed:
            return await read_bet(self, typed, self.pick_spot)
        self._repeating = self.last_bets[1:]
        return self.last_bets[0] if self.last_bets else "roll"

    async def _ask_in_round(self) -> str:
        return await ask_line(
            self.visit, "Another bet, or roll:", (self.example, ("Enter", "roll"))
        )

    async def _ask_opening(self) -> str:
        return await ask_or_repeat(self, self.bet_label(), (self.example,), self.enter_does())

    def enter_does(self) -> str:
        """Before the round has begun."""
        if len(self.last_bets) > 1:
            total = sum(int(bet.split()[1]) for bet in self.last_bets)
            return f"the same {dollars(total)} again"
        return f"{describe(self, self.last_bets[0])} again" if self.last_bets else ""
