"""Positions at Farkle, and its pages drawn from them alone."""

from door.call.characters import CHARACTERS
from door.tables.seats import YOU, Seats, Sitter
from engine.record import new_record
from engine.round import Round
from tests.support.several import browser_page, seats_for

FARKLE = "223346"
# A turn each, from seat 0, which farkles. Then it has set three dice aside.
ROUND_OF_SIX = (
    *("111234", "keep 123", "346", "111134", "bank", FARKLE, "155234", "bank"),
    *("123456", "keep 123456", FARKLE, "444426", "bank", "222346", "keep 123", "156"),
)


def position(*steps, seats=2):
    """After the bet, with seat 0 to start. Each step is a move, or the faces of a roll."""
    played = Round(new_record("farkle", seats=seats, live=True))
    played.move("bet 5")
    for step in (*"6".ljust(seats, "1"), *steps):
        if step.isdigit():
            played.roll(tuple(map(int, step)))
        else:
            played.move(step)
    return played


def facing_hoot(has_room=False):
    return Seats((Sitter(YOU), Sitter("Old Hoot", CHARACTERS[2])), 0, has_room=has_room)


def farkle_pages():
    """For a browser, by name: those that the tour does not stop at."""
    two, six = facing_hoot(has_room=True), seats_for(6, 0, has_room=True)
    big = ("111111", "keep 123456")
    pages = {
        "farkle-lost": (two, position(*big, FARKLE)),
        "farkle-banked": (two, position(*big, "444426", "bank")),
        "farkle-twice": (two, position(*big, FARKLE, "111234", "bank", FARKLE, FARKLE, "111112")),
        "six-farkle": (six, position(*ROUND_OF_SIX, seats=6)),
        "six-farkle-waiting": (six, position(*ROUND_OF_SIX, "bank", "515234", seats=6)),
        "six-farkle-over": (six, position(*ROUND_OF_SIX, "bank", "111111", seats=6)),
    }
    return {name: browser_page(played.view(0), seats) for name, (seats, played) in pages.items()}
