"""A screen for each game. A new one is registered here, and its rules in `engine.games`."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from door.ui.colours import BLUE, BROWN, GREEN, TEAL
from door.ui.drawing.dice import HIDDEN
from engine.games import GAMES

if TYPE_CHECKING:
    from door.tables.screen import GameScreen


class Appearance(Struct, frozen=True):
    """All that a menu shows of a game, so that a call loads only the screens that it plays at."""

    screen: str  # as "module:class"
    felt: int
    blurb: str  # in 16 characters at most
    emblem: tuple[int, ...]  # the dice on its table
    nickname: str = ""  # where the title would take too much room
    why_begin_here: str = ""  # for newcomers, if they are sure to have a choice in it


APPEARANCES = {
    "liar": Appearance(
        ".liar:LiarScreen",
        TEAL,
        "bluff and call",
        (HIDDEN, HIDDEN, 1, HIDDEN, HIDDEN),
        nickname="Liar",
    ),
    "poker": Appearance(
        ".poker:PokerScreen",
        GREEN,
        "best hand wins",
        (1, 1, 1, 5, 5),
        nickname="Poker",
        why_begin_here="Roll five dice, and make a better hand than the house.",
    ),
    "high": Appearance(".high:HighScreen", BLUE, "most spots", (6, 6, 5, 6, 5), nickname="High"),
    "dice21": Appearance(".dice21:Dice21Screen", BROWN, "dare one more", (6, 5, 6, 4)),
    "craps": Appearance(".craps:CrapsScreen", GREEN, "eight bets", (4, 3)),
    "barbudi": Appearance(".barbudi:BarbudiScreen", BROWN, "race to a pair", (5, 5)),
    "fourfivesix": Appearance(
        ".fourfivesix:FourFiveSixScreen", TEAL, "set a point", (4, 5, 6), nickname="4-5-6"
    ),
    "big6": Appearance(".big6:Big6Screen", BLUE, "no house edge", (2, 4, 6)),
    "chuck": Appearance(".chuck:ChuckScreen", BROWN, "up to 3 to 1", (4, 4, 4)),
    "underover": Appearance(".underover:UnderOverScreen", BLUE, "pick a side", (2, 5)),
    "yahtsee": Appearance(
        ".yahtsee:YahtseeScreen",
        GREEN,
        "thirteen boxes",
        (6, 6, 6, 6, 6),
        why_begin_here="Roll five dice and fill a card. It needs no bet.",
    ),
    "dudo": Appearance(".dudo:DudoScreen", BLUE, "liar's dice", (HIDDEN, 5, 1, HIDDEN, 5)),
    "farkle": Appearance(".farkle:FarkleScreen", GREEN, "roll or bank", (1, 5, 3, 3, 3)),
}

_KEYS = "1234567890yukx"  # as many as the menu has room for; none is a room's key


def screen_for(game: str) -> "type[GameScreen[Any]]":
    return _loaded(APPEARANCES[game].screen)


@cache
def _loaded(name: str) -> "type[GameScreen[Any]]":
    module, _, kind = name.partition(":")
    screen: type[GameScreen[Any]] = getattr(import_module(module, __package__), kind)
    return screen


def short_title(game: str) -> str:
    return APPEARANCES[game].nickname or GAMES[game].title


def games_by_key() -> dict[str, str]:
    """As at the menu, in the engine's order."""
    return dict(zip(_KEYS[: len(GAMES)], GAMES, strict=True))
