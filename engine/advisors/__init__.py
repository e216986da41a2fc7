"""Each game's advisor: its opponents, its hints, and the judge of its reviews."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.game import Game
from engine.games import GAMES
from engine.tables import notice_changes

if TYPE_CHECKING:
    from engine.advisors.base import Advisor

# By name, so that a call loads only those of the games that it plays. A game with choices must
# be listed. One without may be left to the advisor for its kind.
ADVISORS = {
    "liar": "engine.advisors.liar:LiarAdvisor",
    "poker": "engine.advisors.showdown:PokerAdvisor",
    "high": "engine.advisors.showdown:HighAdvisor",
    "dice21": "engine.advisors.dice21:Dice21Advisor",
    "craps": "engine.advisors.craps:CrapsAdvisor",
    "big6": "engine.advisors.big6:Big6Advisor",
    "yahtsee": "engine.advisors.yahtsee:YahtseeAdvisor",
    "dudo": "engine.advisors.dudo:DudoAdvisor",
    "farkle": "engine.advisors.farkle:FarkleAdvisor",
}
_AGAINST_THE_BANK = "engine.advisors.bank:BankAdvisor"
_AGAINST_A_SEAT = "engine.advisors.base:Advisor"

_made: "dict[tuple[type[Game[Any]], str], Advisor[Any]]" = {}


def advisor_of(key: str) -> "Advisor[Any]":
    notice_changes()
    game = GAMES[key]
    name = ADVISORS.get(key, _AGAINST_THE_BANK if game.spots else _AGAINST_A_SEAT)
    if (game, name) not in _made:
        module, _, kind = name.partition(":")
        _made[game, name] = getattr(import_module(module), kind)(game)
    return _made[game, name]
