"""The plain odds of a bid: from a seat's own dice and the number of the rest, and nothing else."""

from functools import cache
from math import comb

from engine.dice import FACES
from engine.game import View
from engine.games.dudo import Bid, DudoTable, counts_as, matches


def chance_true(view: View[DudoTable], bid: Bid) -> float:
    """That the table holds at least as many as the bid says."""
    chance = chance_of_match(bid.face, view.table.is_palifico)
    return at_least(bid.dice - held(view, bid.face), unseen(view), chance)


def chance_exact(view: View[DudoTable], bid: Bid) -> float:
    """That it holds just so many."""
    chance = chance_of_match(bid.face, view.table.is_palifico)
    return exactly(bid.dice - held(view, bid.face), unseen(view), chance)


def expected(view: View[DudoTable], face: int) -> float:
    """How many dice count as this face, on average."""
    return held(view, face) + unseen(view) * chance_of_match(face, view.table.is_palifico)


def held(view: View[DudoTable], face: int) -> int:
    """How many of the seat's own dice count as this face."""
    return matches(view.table.hands[view.seat], face, view.table.is_palifico)


def unseen(view: View[DudoTable]) -> int:
    """How many of this hand's dice are under other cups."""
    table = view.table
    dealt = map(len, table.hands) if table.is_lifted else table.counts
    return sum(dealt) - len(table.hands[view.seat])


@cache
def chance_of_match(face: int, is_palifico: bool) -> float:
    """That one die counts as this face."""
    return sum(counts_as(die, face, is_palifico) for die in FACES) / len(FACES)


def exactly(wanted: int, dice: int, chance: float) -> float:
    """That just so many of these dice match, if each has this chance."""
    if not 0 <= wanted <= dice:
        return 0.0
    return comb(dice, wanted) * chance**wanted * (1 - chance) ** (dice - wanted)


@cache
def at_least(wanted: int, dice: int, chance: float) -> float:
    if wanted <= 0:
        return 1.0
    return min(1.0, sum((exactly(found, dice, chance) for found in range(wanted, dice + 1)), 0.0))
