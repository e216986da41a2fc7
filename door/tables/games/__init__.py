"""A screen for each game. A new one is registered here, and its rules in `engine.games`."""

from typing import Any

from door.tables.games.barbudi import BarbudiScreen
from door.tables.games.big6 import Big6Screen
from door.tables.games.chuck import ChuckScreen
from door.tables.games.craps import CrapsScreen
from door.tables.games.dice21 import Dice21Screen
from door.tables.games.fourfivesix import FourFiveSixScreen
from door.tables.games.high import HighScreen
from door.tables.games.liar import LiarScreen
from door.tables.games.poker import PokerScreen
from door.tables.games.underover import UnderOverScreen
from door.tables.games.yahtsee import YahtseeScreen
from door.tables.screen import GameScreen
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
