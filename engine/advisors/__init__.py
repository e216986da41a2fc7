"""Each game's advisor: its opponents, its hints, and the judge of its reviews."""

from typing import TYPE_CHECKING, Any

from engine._tables import notice_changes
from engine.game import Game
from engine.games import GAMES

if TYPE_CHECKING:
    from engine.advisors.base import Advisor

BEGINNER, PRACTISED, STRONGEST = LEVELS = range(3)

_made: "dict[type[Game[Any]], Advisor[Any]]" = {}


def advisor_of(key: str) -> "Advisor[Any]":
    notice_changes()
    game = GAMES[key]
    if game not in _made:
        _made[game] = game.advisor()
    return _made[game]
