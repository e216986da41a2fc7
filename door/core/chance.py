"""Where the hall's randomness comes from."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import TypeVar

from engine.dice import FACES, Dice
from engine.game import Roll

T = TypeVar("T")


class Chance:
    """The operating system's generator, unless a test supplies another."""

    def __init__(self, generator: Random | None = None) -> None:
        self.generator = generator or SystemRandom()

    def dice(self, roll: Roll) -> Dice:
        # One draw for the whole throw: each costs a system call.
        throw = self.generator.randrange(len(FACES) ** len(roll.places))
        faces = []
        for _ in roll.places:
            throw, index = divmod(throw, len(FACES))
            faces.append(FACES[index])
        return tuple(faces)

    def fraction(self) -> float:
        return self.generator.random()

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.generator.sample(items, len(items))
