"""The shape of a knockout.

Its slots are numbered from the top of the tree. Slot 1 is the champion's. Pair `n` is slots
`2n` and `2n + 1`, and its winner takes slot `n`. So the final is pair 1.
"""

from engine.daily import DAILY_GAME
from engine.levels import BEGINNER, PRACTISED, STRONGEST
from engine.seeds import derive

CUP_GAME = DAILY_GAME  # whose dice can be shared, whatever each player keeps
CHAMPION = FINAL = 1
FEWEST_ROUNDS, MOST_ROUNDS = 3, 10
_LAST_ROUNDS = ("final", "semi-final", "quarter-final")


def rounds_for(entrants: int) -> int:
    return max(FEWEST_ROUNDS, (entrants - 1).bit_length())


def rounds_after(pair: int) -> int:
    return pair.bit_length() - 1


def round_name(pair: int) -> str:
    after = rounds_after(pair)
    return _LAST_ROUNDS[after] if after < len(_LAST_ROUNDS) else f"round of {2 << after}"


def filling_order(rounds: int) -> list[int]:
    """The first round's slots, a pair at a time. Each is as far as can be from those before."""
    pairs = [FINAL]
    for _ in range(rounds - 1):
        pairs = [2 * pair for pair in pairs] + [2 * pair + 1 for pair in reversed(pairs)]
    return [slot for pair in pairs for slot in (2 * pair, 2 * pair + 1)]


def house_levels(callers: int, slots: int) -> list[int]:
    """For the rest of the filling order. The strongest plays once, and no two alike are paired."""
    strongest = max(callers, 2)  # in the other half from a lone caller
    return [
        STRONGEST if index == strongest else BEGINNER if index % 2 else PRACTISED
        for index in range(callers, slots)
    ]


def pair_seed(cup_seed: bytes, pair: int) -> bytes:
    """For `daily_dice`. One pair's dice say nothing of another's."""
    return derive(cup_seed, f"pair {pair}")
