"""What every Liar Dice opponent must do, and each plain one's habit."""

import random

import pytest

from benchmarks.liar.match import STRATEGIES, WEAKER, match
from engine.dice import from_digits
from engine.hands import HANDS, hand_value
from engine.liar import sensible, simple
from engine.liar.drawing import best_draw
from engine.liar.order import CLAIMS, TOP, ordinal
from tests.support.skill.liar_positions import claimed, position, wild_choices


@pytest.mark.parametrize("name", STRATEGIES)
def test_moves_are_legal_and_add_up_in_any_position(name):
    for played in wild_choices(random.Random(1), rounds=250):
        moves = STRATEGIES[name](played.view(played.turn))
        assert sum(moves.values()) == pytest.approx(1)
        assert min(moves.values()) > 0
        for move in moves:
            played.check(move)


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_good_deal_ends_any_run_of_redeals(name):
    for redeals in (0, 1, 30, 31):
        played = position("6666166661" * (redeals + 1), *["redeal"] * redeals)
        assert STRATEGIES[name](played.view(played.turn))["stand"] > 0.9


def test_the_claims_name_every_value_once_and_in_order():
    values = [hand_value(claimed(move)) for move in CLAIMS]
    assert values == sorted({hand_value(hand) for hand in HANDS})
    assert [ordinal(claimed(move)) for move in CLAIMS] == list(range(TOP + 1))


def test_the_best_draw_has_its_true_chance():
    assert best_draw(from_digits("35353"), from_digits("11166")) == ((1, 3), pytest.approx(11 / 36))
    assert best_draw(from_digits("22455"), from_digits("23456")) == ((2,), pytest.approx(1 / 3))


def test_the_honest_player_lies_only_when_it_must_claim():
    for played in wild_choices(random.Random(2), rounds=250):
        table = (view := played.view(played.turn)).table
        for move in simple.honest(view):
            if move.startswith("claim") and hand_value(claimed(move)) != hand_value(table.hand):
                assert not table.may_call and not table.may_reroll


def test_the_help_page_tells_a_straight_truly_and_calls_the_reply():
    assert simple.help_page(position("2345611111", "stand").view(0)) == {"claim 23456": 1}
    played = position("2345611111", "stand", "claim 23456", "claim 22233")
    assert simple.help_page(played.view(0)) == {"liar": 1}


def test_the_help_page_sinks_a_lesser_hand():
    moves = simple.help_page(position("5551211111", "stand").view(0))
    assert min(ordinal(claimed(move)) for move in moves) < ordinal(from_digits("55512"))


def test_the_bluffer_never_admits_a_weak_hand():
    moves = simple.bluffer(position("5531211111", "stand").view(0))
    assert min(ordinal(claimed(move)) for move in moves) > ordinal(from_digits("55312"))


def test_the_caller_calls_even_with_the_best_hand():
    assert simple.caller(position("2213411111", "stand", "claim 22134").view(1)) == {"liar": 1}


def test_the_sensible_player_sometimes_bluffs():
    moves = sensible.moves(position("5531211111", "stand").view(0))
    assert 0.5 < moves["claim 12355"] < 1


def test_the_sensible_player_beats_the_honest_one():
    net, margin = match(WEAKER["sensible"], WEAKER["honest"], 2500)
    assert net > margin
