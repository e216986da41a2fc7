"""How Farkle's dice and turns are put into words."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice

from door.base.text import counted, listed
from door.tables.guide import per_cent
from engine.dice import FACES, Dice
from engine.game import Event
from engine.solvers.farkle_odds import farkle_chance

_HOW_MANY = ("", "a", "two", "three", "four", "five", "six")


def named(dice: Dice) -> str:
    """Of dice that score, such as 'three 4s and a 1'."""
    counts = {face: dice.count(face) for face in sorted(set(dice))}
    if len(counts) == len(FACES):
        return "1 to 6"
    if list(counts.values()) == [2, 2, 2]:
        return "three pairs"
    sets = sorted(counts.items(), key=lambda each: -each[1])
    return listed([f"{_HOW_MANY[count]} {face}{'s' * (count > 1)}" for face, count in sets])


def so_many_dice(count: int) -> str:
    return counted(count, "die", "dice")


def risk_of(count: int) -> str:
    return per_cent(farkle_chance(count))


def before(event: Event, events: Sequence[Event]) -> Iterator[Event]:
    """The latest first. Two events may be equal, so this goes by identity."""
    return islice(dropwhile(lambda each: each is not event, reversed(events)), 1, None)
