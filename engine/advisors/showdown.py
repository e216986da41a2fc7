"""Poker Dice and High Dice: best play from their solver, and each one's rules of thumb."""

from engine.advisors.base import Advisor
from engine.dice import ALL_FIVE, Dice, Places, other_than, unmatched
from engine.game import View
from engine.games.high import HighDice
from engine.games.poker import PokerDice
from engine.games.showdown import ShowdownTable
from engine.hands import arranged
from engine.moves import reroll_move
from engine.solvers import shipped, showdown
from engine.solvers.ranking import Ranked


class ShowdownAdvisor(Advisor[ShowdownTable]):
    def rank(self, view: View[ShowdownTable]) -> list[Ranked]:
        return showdown.rank(view)

    def is_exact(self, view: View[ShowdownTable]) -> bool:
        return showdown.SHOWDOWNS[self.game.key].rivals(view).are_solved

    def best_move(self, view: View[ShowdownTable]) -> str:
        return showdown.best_move(view)

    def require_tables(self, view: View[ShowdownTable]) -> None:
        shipped.table(f"{self.game.key}.bin")

    def dice_in_hand(self, view: View[ShowdownTable]) -> Dice:
        assert view.turn is not None
        return view.table.hands[view.turn]

    def hand_to_beat(self, view: View[ShowdownTable]) -> Dice:
        """For a rule of thumb. A leader with seats still to come plays as the first seat does."""
        rules = showdown.SHOWDOWNS[self.game.key]
        rivals = rules.rivals(view)
        is_ahead = rivals.best and rules.worth(self.dice_in_hand(view)) > rules.worth(rivals.best)
        return () if is_ahead and rivals.to_come else rivals.best

    def going_first(self) -> float:
        return showdown.going_first(self.game.key)


class PokerAdvisor(ShowdownAdvisor):
    puzzle_leads = (0.18, 0.09, 0.05)

    def rule_of_thumb(self, view: View[ShowdownTable], practised: bool) -> str:
        dice, other = self.dice_in_hand(view), self.hand_to_beat(view)
        if other and PokerDice.worth(dice) > PokerDice.worth(other):
            return "stand"
        if not practised:  # content with two pairs, and never breaks up a set
            return _reroll(unmatched(dice) if other or len(set(dice)) > 3 else ())
        if not other:
            return _reroll(unmatched(dice))
        return _reroll(other_than(dice, arranged(dice)[0]) or _unless_tied(dice, other))


class HighAdvisor(ShowdownAdvisor):
    puzzle_leads = (0.09, 0.045, 0.03)

    def rule_of_thumb(self, view: View[ShowdownTable], practised: bool) -> str:
        assert view.turn is not None
        table, seat = view.table, view.turn
        dice, other = table.hands[seat], self.hand_to_beat(view)
        if other and HighDice.worth(dice) > HighDice.worth(other):
            return "stand"
        least = 5 if practised and table.rerolls[seat] > 1 else 4
        if other and HighDice.worth(dice) < HighDice.worth(other):
            least = max(least, min(dice) + 1)
        return _reroll(tuple(place for place in ALL_FIVE if dice[place] < least))


def _unless_tied(five_alike: Dice, other: Dice) -> Places:
    return () if five_alike == other else ALL_FIVE


def _reroll(places: Places) -> str:
    return reroll_move(places) if places else "stand"
