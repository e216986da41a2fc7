"""Things that might be moves, made from the games' own verbs, so that no test lists them."""

import random
from functools import cache
from itertools import combinations, combinations_with_replacement
from string import ascii_lowercase, digits

from engine.record import new_record
from engine.round import Round
from tests.support.random_play import random_dice, random_move

# Every shape that the words after a verb may take, each in its usual spelling.
_ARGUMENTS = sorted(
    {
        *("", *digits, *ascii_lowercase),
        *(f"{number} {face}" for number in range(33) for face in "01234567"),
        *("".join(some) for count in range(2, 8) for some in combinations("1234567", count)),
        *("".join(hand) for hand in combinations_with_replacement("123456", 5)),
    }
)


@cache
def moves_offered(game):
    """Those that it might allow anywhere in a few rounds, legal there or not."""
    rng, found = random.Random(game), set()
    for _ in range(5):
        played = Round(new_record(game))
        played.roll_on(random_dice(rng))
        while not played.over:
            found.update(played.pending.moves)
            played.move(random_move(played, rng))
            played.roll_on(random_dice(rng))
    return sorted(found)


def verbs_of(games):
    return sorted({move.split()[0] for game in games for move in moves_offered(game)})


def spellings(verbs):
    return [f"{verb} {words}".strip() for verb in verbs for words in _ARGUMENTS]


def any_move(games, rng):
    """A move of one of these games, legal or not."""
    return rng.choice(moves_offered(rng.choice(list(games))))
