"""Games between strategies, played through the real engine."""

import random
from collections.abc import Callable, Sequence

from engine.dice import FACES, Dice
from engine.dudo import Moves
from engine.game import Roll, View
from engine.games.dudo import DudoTable
from engine.record import new_record
from engine.round import Round

Strategy = Callable[[View[DudoTable]], Moves]


def match(
    one: Strategy, others: Strategy, seats: int, games: int, seed: int = 1
) -> tuple[float, float]:
    """The part of the games that `one` wins, taking each seat in turn, and its 95% margin."""
    rng, wins = random.Random(seed), 0
    for number in range(games):
        own = number % seats
        wins += play([one if seat == own else others for seat in range(seats)], rng) == own
    won = wins / games
    # Agresti and Coull's, which is not 0 when every game goes one way.
    eased = (wins + 2) / (games + 4)
    return won, 1.96 * (eased * (1 - eased) / (games + 4)) ** 0.5


def play(seats: Sequence[Strategy], rng: random.Random) -> int | None:
    """Returns the winner."""

    def dice(roll: Roll) -> Dice:
        return tuple(rng.choices(FACES, k=len(roll.places)))

    played = Round(new_record("dudo", seats=len(seats)))
    played.move("bet 1")
    played.roll_on(dice)
    while (seat := played.turn) is not None:
        moves = seats[seat](played.view(seat))
        played.move(rng.choices(list(moves), list(moves.values()))[0])
        played.roll_on(dice)
    return played.game.winner
