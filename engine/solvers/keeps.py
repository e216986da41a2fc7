"""Re-rolling five dice, worked over the 462 sets of faces that can be kept.

A kept set is worth the mean of the six sets with one more die, so one sweep from hands down
to the empty set values every re-roll, with no table of probabilities.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from operator import itemgetter

from engine.dice import ALL_FIVE, FACES, Dice, Places
from engine.hands import HANDS
from engine.moves import reroll_move

# Smallest first, so the list ends with HANDS.
KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(FACES, size)]
FIRST_HAND = len(KEEPS) - len(HANDS)
NOTHING_KEPT = 0
HAND_INDEX = {hand: index for index, hand in enumerate(HANDS)}
# Every re-roll as places in the sorted hand, fewest dice first.
REROLLS: list[Places] = [places for size in range(6) for places in combinations(ALL_FIVE, size)]

_INDEX = {keep: index for index, keep in enumerate(KEEPS)}
ONE_MORE = [[_INDEX[tuple(sorted((*keep, f)))] for f in FACES] for keep in KEEPS[:FIRST_HAND]]


def _one_fewer() -> list[list[int]]:
    fewer: list[list[int]] = [[] for _ in KEEPS]
    for keep, larger in enumerate(ONE_MORE):
        for index in larger:
            fewer[index].append(keep)
    return fewer


ONE_FEWER = _one_fewer()
_WITHIN = [(keep, itemgetter(keep, *fewer)) for keep, fewer in enumerate(ONE_FEWER) if fewer]


def keep_values(stand: Sequence[float], rolls: int) -> list[list[float]]:
    """What each of KEEPS is worth with 1, 2, ... `rolls` rolls to come, played at best.

    `stand` is what it is worth to stop on each of HANDS.
    """
    found: list[list[float]] = []
    for _ in range(rolls):
        found.append(_means(_best_keeps(found[-1]) if found else stand))
    return found


def _means(hands: Sequence[float]) -> list[float]:
    v = [0.0] * FIRST_HAND + list(hands)
    for keep in reversed(range(FIRST_HAND)):
        a, b, c, d, e, f = ONE_MORE[keep]
        v[keep] = (v[a] + v[b] + v[c] + v[d] + v[e] + v[f]) / 6
    return v


def _best_keeps(keeps: list[float]) -> list[float]:
    # Keeping all five and rolling later is no legal move, but it never beats rolling now.
    best = keeps.copy()
    for keep, within in _WITHIN:
        best[keep] = max(within(best))
    return best[FIRST_HAND:]


@cache
def distinct_rerolls(hand: Dice) -> dict[int, int]:
    """For a sorted hand, each index in KEEPS that a re-roll can leave, to one in REROLLS."""
    found = {}
    for index, places in enumerate(REROLLS[1:], 1):
        kept = tuple(face for place, face in enumerate(hand) if place not in places)
        found[_INDEX[kept]] = index
    return found


def reroll_of(dice: Dice, index: int) -> str:
    """REROLLS[index] as a move, for these dice as they lie."""
    order = sorted(ALL_FIVE, key=dice.__getitem__)
    return reroll_move(tuple(order[place] for place in REROLLS[index]))


def reroll_choices(dice: Dice, keeps: Sequence[float]) -> Iterator[tuple[str, float]]:
    """One move for each set of faces that can be kept, with its value; fewest dice first."""
    for keep, index in distinct_rerolls(tuple(sorted(dice))).items():
        yield reroll_of(dice, index), keeps[keep]
