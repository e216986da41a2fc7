"""The best move at any choice of any game, and what the position is worth."""

from typing import Any

from engine import opponents, solvers
from engine.game import View
from engine.record import MalformedRecord
from engine.round import Round
from engine.scorecard import Card
from engine.solvers import bets


def advise(played: Round) -> dict[str, Any]:
    """How the best opponent plays for the seat to move, and that seat's expectation.

    The value is net per $1, or Yahtsee's final score. Liar Dice has none.
    """
    if played.over:
        raise MalformedRecord("the round is finished, so there is no move to advise")
    if played.turn is None:
        raise MalformedRecord("the round is waiting for dice, so there is no move to advise")
    view, least = played.view(played.turn), played.game.terms.limits[0]
    if view.game == "liar":
        opening = view.ask == "bet"
        mix = {f"bet {least}": 1.0} if opening else opponents.moves(opponents.STRONGEST, view)
        return {"moves": mix}
    if view.game in bets.TABLES:
        best = _at_table(view, least)
    elif view.ask == "bet":
        best = solvers.Ranked(f"bet {least}", opening_value(view))
    else:
        best = solvers.rank(view)[0]
    return {"moves": {best.move: 1.0}, "value": best.value + 0.0}  # never a negative zero


def opening_value(view: View[Any]) -> float:
    """A seat's expectation at the start of a game that is not played against the bank."""
    if view.game == "yahtsee":
        from engine.solvers.yahtsee import expected_score

        return expected_score(Card({}), view.table.rules)
    return bets.stake_value(view.game, view.first, view.seat)


def _at_table(view: View[Any], least: int) -> solvers.Ranked:
    if view.game == "craps":  # every line loses on average, and the dice roll without a bet
        return solvers.Ranked("roll", bets.craps_value(view) / (view.staked or 1))
    values = bets.open_bets(view)
    spot = max(values, key=values.__getitem__)
    return solvers.Ranked("roll" if view.staked else f"bet {least} {spot}", values[spot])
