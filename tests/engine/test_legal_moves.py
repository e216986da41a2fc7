"""A game's list of legal moves is exactly what its rules accept."""

import random
from string import digits

import pytest

from engine.games import GAMES
from engine.moves import IllegalMove
from engine.record import dump_record, new_record
from engine.round import Round
from tests.support.pig.rules import Pig
from tests.support.random_play import random_dice, random_move
from tests.support.spellings import spellings, verbs_of

LIMITS = (5, 40)  # so that Craps runs out of room
TERMS = [new_record(game, limits=LIMITS) for game in (*GAMES, "pig")] + [
    new_record("yahtsee", limits=LIMITS, rules="official", cards=2),
    new_record("liar", limits=LIMITS, live=True),
    *(new_record(key, limits=LIMITS, seats=4) for key in GAMES if GAMES[key].most_seats > 2),
]


def worth_trying(game):
    """Its own verbs with any words after them, every other game's alone, and the least bets."""
    spots = [*{spot for each in GAMES.values() for spot in each.spots}, *digits, ""]
    bets = (f"bet {LIMITS[0]} {spot}".strip() for spot in spots)
    return {*spellings(set(verbs_of([game])) - {"bet"}), *verbs_of(GAMES), *bets}


def is_accepted(played, move):
    try:
        played.check(move)
    except IllegalMove:
        return False
    return True


@pytest.mark.parametrize("terms", TERMS, ids=dump_record)
def test_every_listed_move_is_accepted_and_every_accepted_move_is_listed(terms, monkeypatch):
    monkeypatch.setitem(GAMES, "pig", Pig)
    rng, positions, tried = random.Random(1), 0, worth_trying(terms.game)
    in_order = sorted(tried)
    while positions < 100:
        played = Round(terms)
        played.roll_on(random_dice(rng))
        while not played.over:
            listed = set(played.legal_moves())
            assert listed and listed <= tried
            others = rng.sample(in_order, min(len(tried), 200))
            assert {move for move in others if is_accepted(played, move)} <= listed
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
