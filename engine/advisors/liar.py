"""Liar Dice: three opponents that mix their moves, and a review that shows every claim."""

from engine.advisors.base import Advisor
from engine.advisors.judges import ClaimSeen, Judge
from engine.dice import from_digits
from engine.game import View
from engine.games.liar import LiarTable
from engine.hands import hand_value
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.liar import Moves, sensible, simple, strong, table
from engine.round import Round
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

    def judge(self, end: View[LiarTable]) -> Judge:
        return LiarJudge(end, self)


class LiarJudge(Judge):
    def claim_made(self, played: Round, move: str) -> ClaimSeen | None:
        verb, *words = move.split()
        if verb != "claim" or played.turn is None:
            return None
        claim = tuple(sorted(from_digits(words[0])))
        hands = played.game.table(0).hand, played.game.table(1).hand
        true = hand_value(hands[played.turn]) >= hand_value(claim)
        return ClaimSeen(played.turn, claim, hands, true)
