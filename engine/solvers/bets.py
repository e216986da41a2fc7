"""What each bet is worth, in the games that have no other choice."""

from functools import cache
from typing import TYPE_CHECKING, Any

import msgspec

from engine.advisors import advisor_of
from engine.game import View
from engine.games import GAMES
from engine.solvers.shipped import table

if TYPE_CHECKING:
    from engine.advisors.bank import BankAdvisor

TABLES = tuple(key for key, game in GAMES.items() if game.spots)


def bet_values(game: str) -> dict[str, float]:
    """The expected net per $1 of each of the game's `bets_with_odds`."""
    return _shipped().get(game) or _worked_out(game)


def open_bets(view: View[Any]) -> dict[str, float]:
    """Each spot that takes a stake now at one of TABLES, and its expected net per $1."""
    return _bank(view).open_bets(view)


def stake_value(game: str, first: int | None, seat: int) -> float:
    """A seat's expected net per $1 at the start of a game of chance against an opponent."""
    if first is None:
        return 0.0  # the high die favours neither seat
    return bet_values(game)["first" if first == seat else "second"]


def craps_value(view: View[Any]) -> float:
    """The round's expected net in dollars if no more is bet: what is settled, and what rides."""
    return _bank(view).standing_value(view)


def build() -> bytes:
    """The values of `engine.odds`, whose walk through every roll is too slow for a call."""
    values = {key: _worked_out(key) for key, game in GAMES.items() if game.bets_with_odds()}
    return msgspec.json.encode(values)


def _bank(view: View[Any]) -> "BankAdvisor[Any]":
    from engine.advisors.bank import BankAdvisor

    advisor = advisor_of(view.game)
    if not isinstance(advisor, BankAdvisor):
        raise ValueError("this game is not played against the bank")
    return advisor


def _worked_out(game: str) -> dict[str, float]:
    from engine.odds import odds_of

    return {odds.bet: float(-odds.edge) for odds in odds_of(game)}


@cache
def _shipped() -> dict[str, dict[str, float]]:
    values: dict[str, dict[str, float]] = msgspec.json.decode(table("bets.json")[:])
    return values
