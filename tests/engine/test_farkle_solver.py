"""Farkle's table and the values that follow from it, each checked by another route."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, islice, product

import numpy as np
import pytest
from msgspec import msgpack
from msgspec.structs import replace

from engine.advisors import advisor_of
from engine.coach import advise
from engine.dice import FACES, digits, from_digits
from engine.games.farkle import GOAL, FarkleTable, score
from engine.grade import summary
from engine.levels import BEGINNER, PRACTISED
from engine.opponents import choose
from engine.record import Record, new_record
from engine.round import Round, restore
from engine.solvers import farkle
from engine.solvers.farkle_turn import STEP, STEPS, outcomes
from engine.solvers.shipped import FOLDER
from tests.support.best_play import best_move, rank, reviewed
from tests.support.random_play import random_dice, random_move

FIRST_WINS = 0.5495812


def facing(faces, *totals, points=0, gone=()):
    """Seat 0's view of a roll."""
    view = restore(Record("farkle", "61123446", ("bet 1",))).view(0)
    table = FarkleTable(totals, 0, from_digits(faces), (), points)
    return replace(view, table=table, seats=len(totals), gone=gone)


def played_for(count, terms, rng):
    """A round at its choice after so many random moves."""
    played = Round(terms)
    played.move("bet 10")
    for _ in range(count):
        played.roll_on(random_dice(rng))
        if played.over:
            return played_for(count, terms, rng)
        played.move(random_move(played, rng))
    played.roll_on(random_dice(rng))
    return played_for(count, terms, rng) if played.over else played


@cache
def throws(count):
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=count))


def test_the_first_seat_wins_as_often_as_is_known():
    assert (1 + advisor_of("farkle").going_first()) / 2 == pytest.approx(FIRST_WINS, abs=5e-8)


@cache
def offers(count):
    """For each throw, the steps scored and the dice left by every keep that the rules allow."""
    found = Counter()
    for dice, ways in throws(count).items():
        kept = (some for size in range(1, count + 1) for some in combinations(dice, size))
        each = {(score(some) // STEP, count - len(some) or 6) for some in kept if score(some)}
        found[frozenset(each)] += ways / 6**count
    return found


def test_every_value_for_two_seats_is_the_mean_of_the_best_moves_that_follow():
    """So the table is a fixed point of the whole game, and no move that it skips is needed."""
    wins = np.array([farkle.chances(own) for own in range(STEPS)])
    ended = np.vstack([1 - wins.T, np.ones((STEPS, STEPS))])  # by own total and the rival's
    rolling = np.ones((2 * STEPS, 7, STEPS, STEPS))  # by step reached, dice, and the two totals
    for step, count in product(reversed(range(STEPS)), range(1, 7)):
        own, mean = slice(step + 1), 0
        for keeps, chance in offers(count).items():
            best = ended[step + max(keeps)[0]] if keeps else ended[own]
            so_far = []
            for gain, left in sorted(keeps, reverse=True):
                so_far.append(best := np.maximum(best, rolling[step + gain, left, own]))
            if keeps and max(keeps)[1] == 6:  # every die scores
                assert (best - so_far[0]).max() < 1e-12
            mean = mean + chance * best
        rolling[step, count, own] = mean
    assert np.abs(rolling[range(STEPS), 6, range(STEPS)] - wins).max() < 1e-12
    for own, rival in product(range(0, STEPS, 9), repeat=2):
        turn = np.reshape(farkle.solver().solve(farkle.endings(own, (rival,))), (-1, 7))
        assert np.abs(turn[:, 1:] - rolling[own:STEPS, 1:, own, rival]).max() < 1e-12


def mean_of_what_follows(record, seat):
    """Through the real game, for each throw of a keep's dice; a farkle's is from the table."""
    count, mean = len(restore(record).pending.places), 0
    for dice, ways in throws(count).items():
        played = restore(replace(record, faces=record.faces + digits(dice)))
        if played.over:
            value = 1 if played.game.winner == seat else -1
        elif played.turn is not None:
            value = rank(played.view(played.turn))[0].value * (1 if played.turn == seat else -1)
        else:
            mover, totals = played.pending.seat, [each // STEP for each in played.game.totals]
            value = 2 * farkle.chances(totals[mover])[totals[1 - mover]] - 1
            value *= 1 if mover == seat else -1
        mean += value * ways / 6**count
    return mean


@pytest.mark.parametrize("moves_made", [0, 3, 12, 40])
def test_a_value_is_the_mean_of_what_follows_in_the_real_game(moves_made):
    rng = random.Random(moves_made)
    played = played_for(moves_made, new_record("farkle"), rng)
    for choice in rank(played.view(played.turn))[:3]:
        record = replace(played.record(), moves=(*played.moves, choice.move))
        assert choice.value == pytest.approx(mean_of_what_follows(record, played.turn), abs=1e-9)


def test_the_builder_makes_the_shipped_outcomes_and_the_last_thousand_points():
    assert (FOLDER / farkle.TABLE).read_bytes().endswith(msgpack.encode(outcomes()))
    *_, wins = islice(farkle.solve_backwards(), 20)
    for own in range(STEPS - 20, STEPS):
        assert wins[own][-20:] == pytest.approx(farkle.chances(own)[-20:], abs=1e-12)


@pytest.mark.parametrize(
    ("totals", "move"),
    [
        ((0, 0), "bank"),
        ((0, 4800), "keep 123"),
        ((0, 0, 0), "bank"),
        ((0, 4800, 0), "keep 123"),
        ((0, 0, 0, 0, 0, 4800), "keep 123"),
    ],
)
def test_old_hoot_takes_more_risk_when_any_rival_is_about_to_win(totals, move):
    assert best_move(facing("666234", *totals)) == move


def test_each_further_rival_lessens_the_chance_and_one_who_has_left_does_not():
    def chance(*totals, gone=()):
        return (1 + rank(facing("112346", *totals, gone=gone))[0].value) / len(totals)

    assert chance(900, 2000) > chance(900, 2000, 0) > chance(900, 2000, 1500)
    assert chance(900, 4950, 2000, gone=(1,)) == pytest.approx(chance(900, 2000))


@pytest.mark.parametrize("seats", [3, 6])
def test_the_estimates_of_a_larger_table_nearly_share_out_its_pot(seats):
    rng = random.Random(seats)
    for _ in range(20):
        totals = [rng.randrange(STEPS * 4 // 5) for _ in range(seats)]
        shares = [
            farkle.endings(own, (*totals[:seat], *totals[seat + 1 :]))[0]
            for seat, own in enumerate(totals)
        ]
        assert 0.6 < sum(shares) < 1  # each is for a seat that has just had its turn


def test_advice_says_that_it_is_not_exact_until_only_two_are_left():
    record = Record("farkle", "611" + "112346", ("bet 1",), seats=3, live=True)
    assert advise(restore(record))["exact"] is False
    two_left = advise(restore(replace(record, moves=("bet 1", "forfeit 2"))))
    duel = advise(restore(Record("farkle", "61" + "112346", ("bet 1",))))
    assert two_left.keys() == duel.keys() == {"moves", "value"}
    assert two_left["value"] == pytest.approx(3 * (1 + duel["value"]) / 2 - 1)


@pytest.mark.parametrize("leaver", [0, 1])
def test_a_forfeit_costs_the_leaver_all_that_was_still_to_be_expected(leaver):
    played = played_for(9, new_record("farkle", live=True), random.Random(1))
    value = rank(played.view(played.turn))[0].value * (1 if played.turn == leaver else -1)
    played.move(f"forfeit {leaver}")
    left, stayed = (reviewed(played.record(), seat) for seat in (leaver, 1 - leaver))
    assert left.mistakes[0].cost == round(1000 * (1 + value))
    assert (left.result, left.par, left.skill) == (-1000, 0, -stayed.skill)
    assert left.par + left.luck + left.skill == left.result


@pytest.mark.parametrize(
    ("moves", "graded"),
    [(("keep 123456", "forfeit 1", "bank"), 1), (("forfeit 1", "keep 123456", "bank"), 2)],
)
def test_a_larger_table_is_graded_only_once_it_is_down_to_two(moves, graded):
    faces = "611" + "123456" + "111234" + "123446"
    record = Record("farkle", faces, ("bet 1", *moves, "forfeit 2"), seats=3, live=True)
    found = summary(restore(record))
    assert (found["choices"], found["ungraded"], found["rating"]) == (graded, 2 - graded, None)


@pytest.mark.parametrize(
    ("faces", "points", "puddle", "marmalade"),
    [
        ("152346", 0, "bank", "keep 123456"),
        ("252314", 0, "keep 25", "keep 5"),
        ("23345", 200, "keep 5", "keep 5"),
        ("23341", 200, "bank", "keep 5"),
        ("444236", 0, "bank", "bank"),
        ("125", 100, "keep 13", "keep 13"),
    ],
)
def test_the_weaker_two_keep_their_habits_whatever_the_totals(faces, points, puddle, marmalade):
    for totals in [(0, 0), (0, GOAL - STEP), (2000, 0, 0)]:
        view = facing(faces, *totals, points=points)
        assert [choose(level, view, 0.5) for level in (BEGINNER, PRACTISED)] == [puddle, marmalade]
