"""Every game, in the order of the menu. A new one is registered by adding it to the list."""

from typing import Any

from engine.game import Game
from engine.games.barbudi import Barbudi
from engine.games.big6 import Big6
from engine.games.chuck import ChuckALuck
from engine.games.craps import Craps
from engine.games.dice21 import Dice21
from engine.games.dudo import Dudo
from engine.games.farkle import Farkle
from engine.games.fourfivesix import FourFiveSix
from engine.games.high import HighDice
from engine.games.liar import LiarDice
from engine.games.poker import PokerDice
from engine.games.underover import UnderOver
from engine.games.yahtsee import Yahtsee

_ALL: tuple[type[Game[Any]], ...] = (
    LiarDice,
    PokerDice,
    HighDice,
    Dice21,
    Craps,
    Barbudi,
    FourFiveSix,
    Big6,
    ChuckALuck,
    UnderOver,
    Yahtsee,
    Dudo,
    Farkle,
)
GAMES = {game.key: game for game in _ALL}
