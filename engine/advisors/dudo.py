"""Dudo: three opponents that mix their moves."""

from engine.advisors.base import Advisor
from engine.dudo import Moves, crowd, duel, duel_table, simple
from engine.game import View
from engine.games.dudo import DudoTable
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.solvers.ranking import Ranked


class DudoAdvisor(Advisor[DudoTable]):
    measure = "chance"

    def rank(self, view: View[DudoTable]) -> list[Ranked]:
        mix = self.moves(STRONGEST, view)
        return [Ranked(move, mix[move]) for move in sorted(mix, key=mix.__getitem__, reverse=True)]

    def moves(self, level: int, view: View[DudoTable]) -> Moves:
        if level == BEGINNER:
            return simple.puddle(view)
        if level == PRACTISED:
            return simple.marmalade(view)
        return duel.moves(view) if len(view.still_in) == 2 else crowd.moves(view)

    def require_tables(self, view: View[DudoTable]) -> None:
        duel_table.load()
