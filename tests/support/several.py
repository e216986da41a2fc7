"""Tables of several, drawn from a round and its seats alone."""

import random

from door.base.config import Config
from door.call.characters import CHARACTERS
from door.tables.games import screen_for
from door.tables.seats import YOU, Seats, Sitter
from engine.opponents import choose
from engine.record import new_record
from engine.round import Round
from tests.support.random_play import random_dice

SITTERS = (
    Sitter("Zed"),
    Sitter("Puddle", CHARACTERS[0]),
    Sitter("Bartholomew Featherstonehaugh3"),
    Sitter("Wilhelmina Montgomery (Attic)"),
    Sitter("Pip", is_away=True),
    Sitter("Old Hoot", CHARACTERS[2]),
)


def seats_for(count, mine=None, has_room=False):
    """With no seat of the caller's own, as a watcher has them."""
    sitters = tuple(Sitter(YOU) if seat == mine else SITTERS[seat] for seat in range(count))
    return Seats(sitters, mine or 0, watched=mine is None, has_room=has_room)


def screen_among(game, seats):
    return screen_for(game)(seats, Config())


def views_of(game, count, seed, seat=0, leaving=0.0, stake=5):
    """One seat's, after each step that told of something."""
    rng, played = random.Random(seed), Round(new_record(game, seats=count, live=True))
    played.move(f"bet {stake}")
    views = [played.view(seat)]
    while not played.over:
        if played.turn is None:
            played.roll(random_dice(rng)(played.pending))
        elif rng.random() < leaving:
            played.move(f"forfeit {rng.choice(played.game.still_in)}")
        else:
            played.move(choose(1, played.view(played.turn), rng.random()))
        if len(played.game.events) > len(views[-1].events):
            views.append(played.view(seat))
    return views
