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

_KEYS = "1234567890yukx"  # as many as the menu has room for; none is a room's key


def screen_for(game: str) -> type[GameScreen[Any]]:
    return SCREENS[game]


def games_by_key() -> dict[str, str]:
    """As at the menu, in the engine's order."""
    return dict(zip(_KEYS[: len(GAMES)], GAMES, strict=True))
