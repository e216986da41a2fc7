"""Tables of more than two: the pot, the places, leaving, and the house's moves."""

import random

import pytest
from msgspec.structs import replace

from engine.coach import advise
from engine.games import GAMES
from engine.grade import grade, summary
from engine.levels import LEVELS
from engine.moves import IllegalMove
from engine.opponents import choose
from engine.record import Record, dump_record, new_record, parse_record
from engine.reel import Reel
from engine.round import Round, restore
from tests.support.best_play import reviewed
from tests.support.random_play import random_dice

SEVERAL = [key for key, game in GAMES.items() if game.most_seats > 2]


def three(game, faces, *moves):
    """A live round for $5, in which seat 0 starts."""
    high_die = "" if GAMES[game].seats_are_drawn else "611"
    faces = high_die + faces.replace(" ", "")
    return restore(Record(game, faces, ("bet 5", *moves), live=True, seats=3))


@pytest.mark.parametrize("game", [key for key, game in GAMES.items() if game.has_opponent])
def test_a_record_of_two_seats_keeps_its_form(game):
    played = Round(new_record(game, seats=2, live=True))
    assert played.game.seats == 2
    assert played.record() == new_record(game, cards=1 + GAMES[game].solitaire, live=True)


def test_both_seats_share_a_push():
    game = restore(Record("high", "61" + "12345" * 2, ("bet 5", "stand", "stand"))).game
    assert (game.winner, game.winners, game.payouts, game.places()) == (
        None,
        (0, 1),
        (5, 5),
        (1, 1),
    )


def test_ties_share_a_place():
    game = three("high", "11111 66666 66666", "stand", "stand", "stand").game
    assert (game.winner, game.winners, game.places()) == (None, (1, 2), (3, 1, 1))


def test_a_finished_hand_that_leaves_wins_nothing():
    game = three("high", "66666 11111 22222", "stand", "forfeit 0", "stand", "stand").game
    assert (game.payouts, game.places(), game.gone) == ((0, 0, 15), (3, 2, 1), (0,))


def test_a_seat_that_leaves_before_its_turn_is_passed_over():
    assert three("poker", "66666 11111", "forfeit 1", "stand").turn == 2


def test_when_the_last_to_play_leaves_the_other_hands_are_compared():
    assert three("high", "11111 22222 66666", "stand", "stand", "forfeit 2").game.winner == 1


def test_the_last_seat_in_wins_though_a_bust_one_is_still_at_the_table():
    game = three("dice21", "6666 1", "roll", "roll", "roll", "forfeit 1").game
    assert (game.winner, game.places()) == (2, (2, 3, 1))


def test_a_bust_seat_may_leave():
    assert three("dice21", "6666 1", "roll", "roll", "roll", "forfeit 0").turn == 1


def test_quitting_yahtsee_leaves_the_others_to_play_on():
    played = three("yahtsee", "12345" * 4, "quit", "score l", "score c")
    assert (played.turn, played.game.gone) == (1, (0,))
    played.move("quit")
    assert played.result()["nets"] == [-5, -5, 10]


def test_a_full_card_that_leaves_keeps_its_score_and_loses_the_pot():
    moves = [f"score {box}" for box in "othfvx34uslyc" for _ in range(3)]
    faces = ("66665" + "11123" + "11124") * 13
    game = three("yahtsee", faces, *moves[:-1], "forfeit 0", moves[-1]).game
    assert game.score(0) > game.score(2) > game.score(1)
    assert (game.winner, game.places()) == (2, (3, 2, 1))


@pytest.mark.parametrize("move", ["forfeit 1", "forfeit 3", "forfeit", "forfeit 02", "forfeit 0 2"])
def test_only_a_seat_at_the_table_forfeits(move):
    with pytest.raises(IllegalMove):
        three("poker", "66666", "forfeit 1").move(move)


def played_out(key, seats, seed):
    """By the house's three, of whom some may leave at any point."""
    rng, played = random.Random(seed), Round(new_record(key, seats=seats, live=True))
    leaving = (0.03, 0.3, 0)[seed % 3]
    played.move(f"bet {rng.randint(1, 500)}")
    played.roll_on(random_dice(rng))
    while not played.over:
        assert played.turn in played.game.still_in
        if rng.random() < leaving:
            played.move(f"forfeit {rng.choice(sorted({*range(seats)} - {*played.game.gone}))}")
        else:
            played.move(choose(rng.choice(LEVELS), played.view(played.turn), rng.random()))
        played.roll_on(random_dice(rng))
    return played


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("key", SEVERAL)
def test_whoever_leaves_the_pot_is_paid_whole_and_the_record_replays(key, seats):
    for seed in range(3 if key == "yahtsee" else 25):
        played = played_out(key, seats, seed)
        game = played.game
        paid = [game.payouts[seat] for seat in game.winners]
        assert sum(paid) == sum(game.payouts) == seats * game.staked
        assert paid == sorted(paid, reverse=True) and paid[0] - paid[-1] <= 1
        assert game.returned == game.payouts[0]
        assert set(game.winners) <= set(game.still_in)
        places = game.places()
        assert game.winners == tuple(seat for seat in range(seats) if places[seat] == 1)
        left = set(game.gone) - set(game.out)
        assert all(places[seat] == seats - len(left) + 1 for seat in left)
        again = restore(parse_record(dump_record(played.record())))
        assert all(again.view(seat) == played.view(seat) for seat in range(seats))


@pytest.mark.parametrize("key", SEVERAL)
def test_every_seat_has_a_review_that_agrees_with_its_grade_and_a_reel_shows_the_end(key):
    for seed in range(2 if key == "yahtsee" else 12):
        played = played_out(key, 3 + seed % 4, seed)
        for seat in range(played.game.seats):
            found, graded = reviewed(played.record(), seat), grade(played.record(), seat)
            assert (found.choices, len(found.ungraded)) == (graded.choices, graded.ungraded)
            assert found.par + found.luck + found.skill == found.result
        reel = Reel(played.record())
        list(reel.wind(played.record()))
        assert reel[len(reel) - 1] == replace(played.view(0), table=played.game.revealed_table())


def test_the_last_seat_is_advised_exactly_and_counts_a_shared_pot():
    ahead = advise(three("high", "11111 22222 66666", "stand", "stand"))
    assert ahead == {"moves": {"stand": 1.0}, "value": 2.0}
    level = advise(three("high", "11111 66666 66666", "stand", "stand"))
    assert level == {"moves": {"stand": 1.0}, "value": 0.5}
    # On 20 in four rolls against 20 in four, standing halves the pot, and only a 1 takes it all.
    rolls = ("roll",) * 3
    tied = advise(three("dice21", "6666 6662 6662", *rolls, *rolls, "stand", *rolls))
    assert tied == {"moves": {"stand": 1.0}, "value": 0.5}


def test_advice_says_when_it_is_an_estimate():
    assert advise(three("poker", "66661"))["exact"] is False
    assert advise(three("poker", "11123 66661", "stand"))["exact"] is False
    alone = advise(restore(Record("poker", "6166661", ("bet 5",))))
    left_with_one = advise(three("poker", "66661", "forfeit 1"))
    assert left_with_one == {**alone, "value": pytest.approx(1.5 * (alone["value"] + 1) - 1)}


@pytest.mark.parametrize("level", LEVELS)
def test_the_house_does_not_stand_on_a_poor_lead_with_seats_to_come(level):
    for played in three("high", "11111 11112", "stand"), three("poker", "12346 22346", "stand"):
        assert choose(level, played.view(1), 0).startswith("reroll")
    assert choose(level, three("dice21", "1 2", "stand").view(1), 0) == "roll"


def test_only_a_choice_that_is_solved_is_graded():
    played = three("high", "11111 22222 11112", "stand", "stand", "stand")
    assert summary(played) == {"choices": 0, "best": 0, "cost": 0, "rating": None, "ungraded": 1}
    (first,) = reviewed(played.record(), 0).ungraded
    assert (first.move, first.guess) == ("stand", "reroll 12345")
    last = reviewed(played.record(), 2)
    assert (last.choices, last.ungraded, last.exact) == (1, [], False)
    assert last.mistakes[0].cost == pytest.approx(1500, abs=1)  # the whole pot


def test_a_review_leaves_out_the_moves_that_were_made_for_the_seat():
    record = three("high", "11111 22222 11112", "stand", "stand", "stand").record()
    found = reviewed(record, 2, {3})
    assert (found.choices, found.mistakes, found.unchosen) == (0, [], 1)


def test_a_card_that_was_given_up_has_no_more_luck_while_the_rest_play_on():
    soon = three("yahtsee", "12345" * 2, "quit", "quit")
    later = three("yahtsee", "12345" * 4, "quit", "score l", "score l", "quit")
    assert reviewed(later.record()).luck == reviewed(soon.record()).luck
    assert reviewed(later.record()).par == reviewed(soon.record()).par
