"""A game's list of legal moves is exactly what its rules accept."""

import random
from itertools import combinations, combinations_with_replacement
from string import ascii_lowercase, digits

import pytest

from engine.games import GAMES
from engine.games.craps import LINES
from engine.moves import IllegalMove
from engine.record import dump_record, new_record
from engine.round import Round
from tests.support.pig.rules import Pig
from tests.support.random_play import random_dice, random_move

LIMITS = (5, 40)  # so that Craps runs out of room
SPOTS = [*LINES, *digits, "under", "seven", "over"]
# Written out apart from the games' own lists, with each move in its usual spelling.
EVERY_MOVE = [
    *("stand", "redeal", "liar", "roll", "hold", "quit", "takeback", "bet 5"),
    *(f"bet 5 {spot}" for spot in SPOTS),
    *(f"score {box}" for box in ascii_lowercase + digits),
    *("reroll " + "".join(some) for count in range(1, 7) for some in combinations("123456", count)),
    *("claim " + "".join(hand) for hand in combinations_with_replacement("123456", 5)),
]
TERMS = [new_record(game, limits=LIMITS) for game in (*GAMES, "pig")] + [
    new_record("yahtsee", limits=LIMITS, rules="official", cards=2),
    new_record("liar", limits=LIMITS, live=True),
]


def is_accepted(played, move):
    try:
        played.check(move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("terms", TERMS, ids=dump_record)
def test_every_listed_move_is_accepted_and_every_accepted_move_is_listed(terms, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", Pig)
    rng, positions = random.Random(1), 0
    while positions < 150:
        played = Round(terms)
        played.roll_on(random_dice(rng))
        while not played.over:
            accepted = [move for move in EVERY_MOVE if is_accepted(played, move)]
            assert sorted(played.legal_moves()) == sorted(accepted)
            positions += 1
            played.move(random_move(played, rng))
            played.roll_on(random_dice(rng))
        assert played.legal_moves() == []


def test_there_is_no_move_while_dice_are_due():
    assert Round(new_record("yahtsee")).legal_moves() == []


def test_a_joker_lists_only_the_box_that_it_must_go_in():
    played = Round(new_record("yahtsee", rules="official"))
    played.roll((4,) * 5)
    played.move("score y")
    played.roll((4,) * 5)
    assert [move for move in played.legal_moves() if move.startswith("score")] == ["score f"]
