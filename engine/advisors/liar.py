"""Liar Dice: three opponents that mix their moves."""

from engine.advisors.base import Advisor
from engine.game import View
from engine.games.liar import LiarTable
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.liar import Moves, sensible, simple, strong, table
from engine.solvers.ranking import Ranked


class LiarAdvisor(Advisor[LiarTable]):
    measure = "chance"

    def rank(self, view: View[LiarTable]) -> list[Ranked]:
        mix = self.moves(STRONGEST, view)
        return [Ranked(move, mix[move]) for move in sorted(mix, key=mix.__getitem__, reverse=True)]

    def moves(self, level: int, view: View[LiarTable]) -> Moves:
        if level == BEGINNER:
            return simple.honest(view)
        if level == PRACTISED:
            return sensible.moves(view)
        return strong.moves(view)

    def require_tables(self, view: View[LiarTable]) -> None:
        table.load()
