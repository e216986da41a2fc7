"""The best move at any choice of any game, and what the position is worth."""

from typing import Any

from msgspec import Struct

from engine.advisors import advisor_of
from engine.advisors.base import Measure
from engine.game import BETTING, View
from engine.levels import STRONGEST
from engine.odds import Odds, odds_of
from engine.record import MalformedRecord
from engine.round import Round
from engine.solvers.ranking import Ranked


class Hint(Struct, frozen=True):
    measure: Measure  # the net per $1, the final score, or how often the best opponent does it
    ranked: list[Ranked]  # best first


class Prospects(Struct, frozen=True):
    """What is known of a round before its bet. Each game fills in at most one part."""

    odds: tuple[Odds, ...] = ()  # of each bet, in a game of chance
    score: float | None = None  # the final score to expect
    going_first: float | None = None  # the first seat's net per $1, under best play


def hint(view: View[Any]) -> Hint:
    """The choices of the seat whose view this is, at any choice but a bet."""
    if view.turn != view.seat or view.ask in BETTING:
        raise ValueError("this seat has no choice to be given a hint on")
    advisor = advisor_of(view.game)
    return Hint(advisor.measure, advisor.rank(view))


def prospects(view: View[Any]) -> Prospects:
    advisor = advisor_of(view.game)
    if advisor.game.bets_with_odds():
        return Prospects(odds=odds_of(view.game))
    if advisor.measure == "points":
        return Prospects(score=advisor.opening_value(view))
    return Prospects(going_first=advisor.going_first())


def advise(played: Round) -> dict[str, Any]:
    """How the best opponent plays for the seat to move, and that seat's expectation.

    The value is net per $1, or the final score. A game that is not solved has none, and one
    that is not solved for so many seats says that both are estimates.
    """
    if played.over:
        raise MalformedRecord("the round is finished, so there is no move to advise")
    if played.turn is None:
        raise MalformedRecord("the round is waiting for dice, so there is no move to advise")
    view = played.view(played.turn)
    advisor = advisor_of(view.game)
    if view.ask in BETTING:
        move, value = advisor.best_bet(view, least=played.game.terms.limits[0])
    elif played.game.is_solved:
        best = advisor.rank(view)[0]
        move, value = best.move, best.value
        if not advisor.is_exact(view):
            return {"moves": {move: 1.0}, "value": value + 0.0, "exact": False}
    else:
        return {"moves": advisor.moves(STRONGEST, view)}
    if value is None:
        return {"moves": {move: 1.0}}
    return {"moves": {move: 1.0}, "value": value + 0.0}  # never a negative zero
