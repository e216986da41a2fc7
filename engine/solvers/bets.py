"""What each bet is worth, in the games that have no other choice."""

from functools import cache
from itertools import product
from typing import Any

import msgspec

from engine.dice import FACES
from engine.game import View
from engine.games.craps import LINES, CrapsTable, closed_because, payout
from engine.games.underover import UnderOver
from engine.solvers.shipped import table

TABLES = ("craps", "big6", "chuck", "underover")


def open_bets(view: View[Any]) -> dict[str, float]:
    """Each spot that takes a stake now at one of TABLES, and its expected net per $1."""
    values = _values()[view.game]
    if view.game == "craps":
        point = view.table.point
        return {
            line: values[f"hardway {point}" if line == "hardway" else line]
            for line in LINES
            if not closed_because(line, point)
        }
    if view.game == "underover":
        return {spot: values[spot] for spot in UnderOver.spots}
    return {str(face): values["number"] for face in FACES}


def stake_value(game: str, first: int | None, seat: int) -> float:
    """A seat's expected net per $1 at the start of Barbudi or Four-Five-Six."""
    if first is None:
        return 0.0  # the high die favours neither seat
    return _values()[game]["first" if first == seat else "second"]


def craps_value(view: View[CrapsTable]) -> float:
    """The round's expected net in dollars if no more is bet: what is settled, and what rides."""
    point = view.table.point
    values = open_bets(view)
    for line in view.table.bets.keys() - values.keys():  # Pass or Don't pass, on a point
        paid = [payout(line, point, dice) for dice in product(FACES, repeat=2)]
        deciding = [odds for odds in paid if odds is not None]
        values[line] = sum(deciding) / len(deciding)
    settled = sum(event.amount for event in view.events if event.kind == "settle")
    return settled + sum(stake * values[line] for line, stake in view.table.bets.items())


def build() -> bytes:
    """The values of `engine.odds`, whose walk through every roll is too slow for a call."""
    from engine.odds import GAMES_OF_CHANCE, odds_of

    values = {game: {o.bet: float(-o.edge) for o in odds_of(game)} for game in GAMES_OF_CHANCE}
    return msgspec.json.encode(values)


@cache
def _values() -> dict[str, dict[str, float]]:
    values: dict[str, dict[str, float]] = msgspec.json.decode(table("bets.json")[:])
    return values
