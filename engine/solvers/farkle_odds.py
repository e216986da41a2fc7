"""What a roll at Farkle can bring. It is counted from the rules, and needs no table."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod

from engine.dice import FACES, Dice, Places
from engine.games.farkle import ALL_DICE, at, best_score, score, scoring_places


@cache
def farkle_chance(count: int) -> float:
    """The chance that so many dice score nothing."""
    return sum(ways for dice, ways in rolls(count) if not best_score(dice)) / throw_count(count)


def throw_count(count: int) -> int:
    return int(len(FACES) ** count)


def rolls(count: int) -> Iterator[tuple[Dice, int]]:
    """Each set of faces that so many dice can show, and how many of their throws show it."""
    for dice in combinations_with_replacement(FACES, count):
        yield dice, factorial(count) // prod(factorial(dice.count(face)) for face in FACES)


@lru_cache(maxsize=512)
def legal_keeps(dice: Dice) -> tuple[Places, ...]:
    """Keeping all that score comes first."""
    scoring = scoring_places(dice)
    sizes = range(len(scoring), 0, -1)
    every = (places for size in sizes for places in combinations(scoring, size))
    return tuple(places for places in every if score(at(dice, places)))


def keeps(dice: Dice) -> list[Places]:
    """The legal keeps, most dice first. Of those with the same faces, only the leftmost."""
    by_faces: dict[Dice, Places] = {}
    for places in legal_keeps(dice):
        by_faces.setdefault(tuple(sorted(at(dice, places))), places)
    return list(by_faces.values())


def left_to_roll(dice: Dice, kept: Places) -> int:
    return len(dice) - len(kept) or ALL_DICE
