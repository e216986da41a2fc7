"""What the hall's screens ask of any game: a hint, its prospects, and the demo's bets."""

import random
from fractions import Fraction

import pytest

from engine import coach, opponents
from engine.game import BETTING
from engine.games import GAMES
from engine.record import Record, new_record
from engine.round import Round, restore
from tests.support.random_play import random_dice

MEASURES = {"liar": "chance", "dudo": "chance", "yahtsee": "points"}


def prospects(game):
    return coach.prospects(Round(new_record(game)).view(0))


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_makes_legal_moves_and_every_choice_has_a_hint(game):
    rng, hints = random.Random(1), 0
    for _ in range(1 if GAMES[game].solitaire else 20):
        played = Round(new_record(game))
        played.roll_on(random_dice(rng))
        while not played.over:
            view = played.view(played.turn)
            if view.ask in BETTING:
                played.move(opponents.demo_bet(view, rng.choice))
            else:
                hint, hints = coach.hint(view), hints + 1
                values = [choice.value for choice in hint.ranked]
                assert hint.measure == MEASURES.get(game, "dollars")
                assert values == sorted(values, reverse=True)
                assert {choice.move for choice in hint.ranked} <= set(played.legal_moves())
                played.move(hint.ranked[0].move)
            played.roll_on(random_dice(rng))
        assert played.game.staked or GAMES[game].solitaire
    assert bool(hints) == GAMES[game].has_choices


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("big6", ["bet 25 6", "bet 25 5", "roll"]),
        ("craps", ["bet 25 pass", "bet 25 craps", "roll"]),
    ],
)
def test_the_demo_backs_two_spots_and_rolls(game, moves):
    played = Round(new_record(game))
    while played.turn is not None:
        played.move(opponents.demo_bet(played.view(0), lambda choices: choices[-1]))
    assert played.moves == moves


def test_there_is_no_hint_at_a_bet_or_for_the_seat_that_waits():
    waiting = restore(Record("dice21", "613", ("bet 1",))).view(1)
    for view in (Round(new_record("dice21")).view(0), waiting):
        with pytest.raises(ValueError, match="no choice"):
            coach.hint(view)


def test_prospects_hold_what_is_known_of_each_kind_of_game():
    assert prospects("liar") == coach.Prospects()
    assert prospects("craps").odds[0].edge == Fraction(7, 495)
    assert prospects("yahtsee") == coach.Prospects(score=pytest.approx(254, abs=5))
    for game in ("poker", "high", "dice21"):
        found = prospects(game)
        assert -0.2 < found.going_first < 0 and (found.odds, found.score) == ((), None)
