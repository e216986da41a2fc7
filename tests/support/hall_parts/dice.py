"""Dice that fall as a test says."""

import random
from collections import deque

from door.core.chance import Chance


class LoadedDice(Chance):
    """The faces that a test has lined up, and after them seeded ones."""

    def __init__(self, seed=1):
        super().__init__(random.Random(seed))
        self.faces = deque()
        self.draws_seats = False  # so that a test knows who sits where

    def line_up(self, faces):
        self.faces.extend(map(int, faces.replace(" ", "")))

    def dice(self, roll):
        return tuple(self.faces.popleft() if self.faces else face for face in super().dice(roll))

    def shuffled(self, items):
        return super().shuffled(items) if self.draws_seats else list(items)
