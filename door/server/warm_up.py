"""Doing, before the first call, all that a door leaves until it is wanted.

In a server, each import or first sum would stop every caller for tens of milliseconds.
"""

import pkgutil
from contextlib import suppress
from importlib import import_module
from random import Random

from door.core.hall.hall import Hall
from engine.advisors import advisor_of
from engine.coach import prospects
from engine.dice import FACES, Dice
from engine.game import BETTING, Roll
from engine.games import GAMES
from engine.levels import STRONGEST
from engine.opponents import choose
from engine.record import Record, new_record
from engine.review import review
from engine.round import Round
from engine.tables import DamagedTable

_PACKAGES = (
    "door.features",
    "door.screens",
    "door.tables",
    "door.call",
    "door.core",
    "door.ui",
    "door.db",
    "engine.rating",
)
# The web port loads the first, and the second is a program of its own.
_LEFT_OUT = ("door.features.push.delivery", "door.features.announcements.sender")


def warm_up(hall: Hall) -> None:
    for package in _PACKAGES:
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if not module.name.startswith(_LEFT_OUT):
                import_module(module.name)
    import_module("segno")
    _ = hall.chance
    for game in GAMES:
        with suppress(DamagedTable):  # which is reported when a caller needs it
            _rehearse(new_record(game, rules=hall.config.rules_of(game)))


def _rehearse(terms: Record) -> None:
    """The odds, a round of best play and its review need every table that the game has."""
    chance, played = Random(0), Round(terms)

    def dice(roll: Roll) -> Dice:
        return tuple(chance.choice(FACES) for _ in roll.places)

    played.roll_on(dice)
    prospects(played.view(0))
    while (seat := played.turn) is not None:
        view = played.view(seat)
        if view.ask in BETTING:
            played.move(advisor_of(view.game).demo_bet(view, chance.choice))
        else:
            played.move(choose(STRONGEST, view, chance.random()))
        played.roll_on(dice)
    list(review(played.record()))
