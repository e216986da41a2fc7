"""A screen for each game. A new one is registered here, and its rules in `engine.games`."""

from typing import Any

from door.screens.games.barbudi import BarbudiScreen
from door.screens.games.big6 import Big6Screen
from door.screens.games.chuck import ChuckScreen
from door.screens.games.craps import CrapsScreen
from door.screens.games.dice21 import Dice21Screen
from door.screens.games.fourfivesix import FourFiveSixScreen
from door.screens.games.high import HighScreen
from door.screens.games.liar import LiarScreen
from door.screens.games.poker import PokerScreen
from door.screens.games.underover import UnderOverScreen
from door.screens.games.yahtsee import YahtseeScreen
from door.screens.table.screen import GameScreen
from engine.games import GAMES

_ALL: tuple[type[GameScreen[Any]], ...] = (
    LiarScreen,
    PokerScreen,
    HighScreen,
    Dice21Screen,
    CrapsScreen,
    BarbudiScreen,
    FourFiveSixScreen,
    Big6Screen,
    ChuckScreen,
    UnderOverScreen,
    YahtseeScreen,
)
SCREENS = {screen.game.key: screen for screen in _ALL}

_KEYS = "1234567890y"  # by place on a page of the menu


def screen_for(game: str) -> type[GameScreen[Any]]:
    return SCREENS[game]


def game_pages() -> list[dict[str, str]]:
    """The games by their keys, in the engine's order. Each page of the menu has the same keys."""
    games = list(GAMES)
    starts = range(0, len(games), len(_KEYS))
    return [dict(zip(_KEYS, games[start:], strict=False)) for start in starts]
