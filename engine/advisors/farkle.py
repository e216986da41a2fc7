"""Farkle: best play from its solver, and the weaker opponents' habits."""

from engine.advisors.base import Advisor
from engine.dice import Dice, Places
from engine.game import View
from engine.games.farkle import FarkleTable, best_score, keep_move, scoring_places
from engine.solvers import farkle, shipped
from engine.solvers.farkle_odds import left_to_roll
from engine.solvers.ranking import Ranked

_CONTENT = 300  # the beginner banks so much, however many dice are left
_ENOUGH = {1: 300, 2: 300, 3: 400, 4: 1000}  # for a practised player, by the dice left to roll
_SMALL_ROLL = 300


class FarkleAdvisor(Advisor[FarkleTable]):
    puzzle_leads = (0.06, 0.04, 0.02)

    def rank(self, view: View[FarkleTable]) -> list[Ranked]:
        return farkle.rank(view)

    def is_exact(self, view: View[FarkleTable]) -> bool:
        """Also once all but two have left a larger table. They play for its whole pot."""
        return len(view.still_in) == 2

    def require_tables(self, view: View[FarkleTable]) -> None:
        shipped.table(farkle.TABLE)

    def dice_in_hand(self, view: View[FarkleTable]) -> Dice:
        return view.table.dice

    def going_first(self) -> float:
        return farkle.going_first()

    def obvious_move(self, view: View[FarkleTable], practised: bool) -> str:
        """Three dice look like enough to a beginner, and to anyone who is behind.

        Or else hardly a puzzle's answer would be to bank.
        """
        dice, totals = view.table.dice, view.table.totals
        kept = _practised_keep(dice) if practised else scoring_places(dice)
        is_behind = totals[view.seat] + view.table.points + best_score(dice) < max(totals)
        if left_to_roll(dice, kept) >= 3 and (is_behind or not practised):
            return keep_move(kept)
        return self.rule_of_thumb(view, practised)

    def rule_of_thumb(self, view: View[FarkleTable], practised: bool) -> str:
        """Neither looks at the totals, and only the practised player counts the dice."""
        dice = view.table.dice
        points = view.table.points + best_score(dice)
        if not practised:
            return "bank" if points >= _CONTENT else keep_move(scoring_places(dice))
        kept = _practised_keep(dice)
        enough = _ENOUGH.get(left_to_roll(dice, kept))
        return "bank" if enough and points >= enough else keep_move(kept)


def _practised_keep(dice: Dice) -> Places:
    """From a small roll, just a 1 or a 5 if that leaves three dice or more."""
    scoring = scoring_places(dice)
    if len(scoring) == len(dice) or len(dice) <= 3 or best_score(dice) >= _SMALL_ROLL:
        return scoring
    return next(((dice.index(face),) for face in (1, 5) if face in dice), scoring)
