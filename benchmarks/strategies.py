"""A round between mixed strategies, played through the real engine."""

import random
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.dice import FACES, Dice
from engine.game import Roll, View
from engine.record import Record
from engine.round import Round


def play_out(
    record: Record, seats: Sequence[Callable[[View[Any]], Mapping[str, float]]], rng: random.Random
) -> Round:
    """For a stake of $1."""

    def dice(roll: Roll) -> Dice:
        return tuple(rng.choices(FACES, k=len(roll.places)))

    played = Round(record)
    played.move("bet 1")
    played.roll_on(dice)
    while (seat := played.turn) is not None:
        moves = seats[seat](played.view(seat))
        played.move(rng.choices(list(moves), list(moves.values()))[0])
        played.roll_on(dice)
    return played
