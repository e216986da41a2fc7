"""What each bet is worth, in the games that have no other choice."""

from functools import cache

import msgspec

from engine.games import GAMES
from engine.odds import odds_of
from engine.solvers.shipped import table


def bet_values(game: str) -> dict[str, float]:
    """The expected net per $1 of each of the game's `bets_with_odds`."""
    return _shipped().get(game) or _worked_out(game)


def stake_value(game: str, first: int | None, seat: int) -> float:
    """A seat's expected net per $1 at the start of a game of chance against an opponent."""
    if first is None:
        return 0.0  # the high die favours neither seat
    return bet_values(game)["first" if first == seat else "second"]


def build() -> bytes:
    """The values of `engine.odds`, whose walk through every roll is too slow for a call."""
    values = {key: _worked_out(key) for key, game in GAMES.items() if game.bets_with_odds()}
    return msgspec.json.encode(values)


def _worked_out(game: str) -> dict[str, float]:
    return {odds.bet: float(-odds.edge) for odds in odds_of(game)}


@cache
def _shipped() -> dict[str, dict[str, float]]:
    values: dict[str, dict[str, float]] = msgspec.json.decode(table("bets.json")[:])
    return values
