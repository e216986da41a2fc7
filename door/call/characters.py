"""The house's three players. What they say is in `door.call.talk`."""

from msgspec import Struct


class Character(Struct, frozen=True):
    name: str
    face: str  # also names the file of its lines
    about: str


# By level, the weakest first.
CHARACTERS = (
    Character("Puddle", "frog", "a beginner, and too honest"),
    Character("Marmalade", "cat", "plays by rule of thumb"),
    Character("Old Hoot", "owl", "the best in the house"),
)
