"""Big 6: every bet is fair, so only the demo has anything to decide."""

from engine.advisors.bank import BankAdvisor
from engine.game import View
from engine.games.big6 import Big6Table


class Big6Advisor(BankAdvisor[Big6Table]):
    def demo_spots(self, view: View[Big6Table]) -> tuple[str, ...]:
        backed = view.table.bets
        if len(backed) >= 2:
            return ()
        return tuple(spot for spot in self.game.spots if int(spot) not in backed)
