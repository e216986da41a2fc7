"""Putting moves in order of value."""

from collections.abc import Iterable

from msgspec import Struct

FLOAT_NOISE = 1e-12


class Ranked(Struct, frozen=True):
    move: str
    value: float


def ranked(choices: Iterable[tuple[str, float]], noise: float = FLOAT_NOISE) -> list[Ranked]:
    """Best first. Values within `noise` tie: they are made equal, and keep their given order."""
    values = dict(choices)
    level = float("inf")
    for move, value in sorted(values.items(), key=lambda choice: -choice[1]):
        if value < level - noise:
            level = value
        values[move] = level
    return sorted((Ranked(*choice) for choice in values.items()), key=lambda found: -found.value)
