"""Farkle's scoring, the course of a turn, and the odds of a roll."""

from itertools import product

import pytest

from engine.dice import FACES, from_digits
from engine.games.farkle import best_score, score, scoring_places
from engine.moves import IllegalMove
from engine.record import Record
from engine.round import restore
from engine.solvers.farkle_odds import farkle_chance

SCORES = {
    **{"1": 100, "5": 50, "11": 200, "55": 100, "15": 150, "1155": 300},
    **{"111": 1000, "222": 200, "333": 300, "444": 400, "555": 500, "666": 600},
    **{"1111": 2000, "11111": 3000, "111111": 4000, "2222": 400, "33333": 900, "666666": 2400},
    **{"615243": 1500, "223344": 750, "151566": 750, "222333": 500, "11155": 1100},
    **{"222255": 500, "111155": 2100},  # four alike are not two of the three pairs
    **dict.fromkeys(["", "2", "66", "12", "2233", "1114", "12345", "23456", "222233"], 0),
}


def after(faces, *moves):
    """Seat 0 wins the high die."""
    return restore(Record("farkle", "61" + faces.replace(" ", ""), ("bet 1", *moves)))


@pytest.mark.parametrize(("faces", "points"), SCORES.items())
def test_dice_score_only_if_every_one_does(faces, points):
    assert score(from_digits(faces)) == points


@pytest.mark.parametrize(
    ("faces", "places", "points"),
    [
        ("234662", (), 0),
        ("213455", (1, 4, 5), 200),
        ("323233", (0, 2, 4, 5), 600),
        ("113355", (0, 1, 2, 3, 4, 5), 750),
        ("11335", (0, 1, 4), 250),
    ],
)
def test_a_rolls_best_score_takes_every_die_that_can_score(faces, places, points):
    dice = from_digits(faces)
    assert (scoring_places(dice), best_score(dice)) == (places, points)


def test_dice_from_different_rolls_do_not_make_three_alike():
    assert after("112346 1234", "keep 12", "bank").game.totals == [300, 0]


def test_banking_takes_the_best_of_the_roll_and_a_farkle_takes_the_turn():
    played = after("123446 55234 222156 23466", "keep 1", "bank", "keep 4")
    assert played.game.totals == [200, 0]
    assert (played.game.events[-1].kind, played.game.events[-1].amount) == ("farkle", 100)
    assert played.pending.seat == 0


def test_all_six_are_rolled_again_once_they_have_scored():
    table = after("111234 555 123446", "keep 123", "keep 123").view(0).table
    assert (len(table.dice), table.aside, table.points) == (6, (), 1500)


@pytest.mark.parametrize("move", ["keep 2", "keep 12", "keep 23", "keep 7", "keep 11", "keep"])
def test_a_keep_that_does_not_wholly_score_is_refused(move):
    with pytest.raises(IllegalMove):
        after("144436").check(move)


@pytest.mark.parametrize(("last", "is_won"), [("111234", True), ("666152", False)])
def test_reaching_the_goal_wins_with_no_move(last, is_won):
    played = after("111111" + last, "keep 123456")
    assert (played.over, played.game.winner) == (is_won, 0 if is_won else None)


def test_the_chance_of_a_farkle_is_that_of_every_throw():
    found = [farkle_chance(count) for count in range(1, 7)]
    assert found == pytest.approx([2 / 3, 4 / 9, 5 / 18, 17 / 108, 25 / 324, 5 / 216])
    assert found[3] == sum(not best_score(dice) for dice in product(FACES, repeat=4)) / 6**4
