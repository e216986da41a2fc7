"""A screen for each game. What the menu needs is listed here, so that it loads none of them."""

from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Struct

from door.ui.canvas import BLUE, GREEN, PURPLE, RED

if TYPE_CHECKING:
    from door.screens.games.base import GameScreen


class Listing(Struct, frozen=True):
    key: str
    felt: int
    blurb: str


LISTINGS = {
    "liar": Listing("1", PURPLE, "bluff and call"),
    "poker": Listing("2", GREEN, "best hand wins"),
    "high": Listing("3", BLUE, "most spots"),
    "dice21": Listing("4", RED, "dare one more"),
    "craps": Listing("5", GREEN, "eight lines"),
    "barbudi": Listing("6", RED, "race to a pair"),
    "fourfivesix": Listing("7", PURPLE, "set a point"),
    "big6": Listing("8", BLUE, "no house edge"),
    "chuck": Listing("9", RED, "up to 3 to 1"),
    "underover": Listing("0", BLUE, "which side of 7"),
    "yahtsee": Listing("y", GREEN, "thirteen boxes"),
}


def screen_for(game: str) -> "type[GameScreen]":
    screen: type[GameScreen] = import_module(f"door.screens.games.{game}").Screen
    return screen
