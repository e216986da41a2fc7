"""Dudo's odds, Puddle, Marmalade, and Old Hoot among three or more."""

import random
import subprocess
import sys
from itertools import product

import pytest
from msgspec.structs import replace

from benchmarks.dudo.match import match
from benchmarks.dudo.rivals import ANSWERS, RIVALS
from engine.advisors import advisor_of
from engine.dice import FACES
from engine.dudo import crowd, simple
from engine.dudo.odds import chance_exact, chance_true, expected, held
from engine.dudo.reading import read_cup, share_of_lies
from engine.games.dudo import Bid, Reveal, matches
from engine.levels import LEVELS, STRONGEST
from engine.opponents import moves
from engine.record import new_record
from engine.round import Round
from tests.support.dudo import bid_of, view_after
from tests.support.random_play import random_dice, random_move


def bids_in(mix):
    return {bid_of(move): share for move, share in mix.items() if move.startswith("bid")}


def choices(seats, games, level=None):
    """The round at each choice. With no level, the moves are wild, and some seats forfeit."""
    rng = random.Random(seats)
    for _ in range(games):
        played = Round(new_record("dudo", seats=seats, live=True))
        played.move("bet 1")
        played.roll_on(random_dice(rng))
        while not played.over:
            yield played
            if level is not None:
                mix = moves(level, played.view(played.turn))
                played.move(rng.choices(list(mix), list(mix.values()))[0])
            elif rng.random() < 0.02:
                played.move(f"forfeit {rng.choice(played.game.still_in)}")
            else:
                played.move(random_move(played, rng))
            played.roll_on(random_dice(rng))


@pytest.mark.parametrize("is_palifico", [False, True])
def test_the_odds_are_those_of_every_way_that_the_other_dice_can_fall(is_palifico):
    view = view_after("155", (3, 1, 0, 3), is_palifico=is_palifico)
    for face in FACES:
        found = [matches((1, 5, 5, *rest), face, is_palifico) for rest in product(FACES, repeat=4)]
        assert expected(view, face) == pytest.approx(sum(found) / len(found))
        for dice in range(1, 8):
            true = sum(count >= dice for count in found) / len(found)
            exact = found.count(dice) / len(found)
            assert chance_true(view, Bid(dice, face)) == pytest.approx(true)
            assert chance_exact(view, Bid(dice, face)) == pytest.approx(exact)


def test_the_odds_of_a_bid_are_the_same_once_the_cups_are_up():
    view = view_after("25", (2, 2), (2, 5))
    lifted = replace(view.table, hands=((2, 5), (5, 5)), counts=(1, 2), is_lifted=True)
    assert chance_true(replace(view, table=lifted), Bid(2, 5)) == pytest.approx(5 / 9)


def test_every_move_is_legal_and_the_chances_add_up():
    met = set()
    for seats in range(2, 7):
        for played in choices(seats, 4):
            view = played.view(played.turn)
            table = view.table
            kinds = {"palifico": table.is_palifico, "forfeit": view.gone, "top": not table.raises}
            met |= {kind for kind in kinds if kinds[kind]}
            for level in LEVELS:
                mix = moves(level, view)
                assert sum(mix.values()) == pytest.approx(1) and min(mix.values()) > 0
                for move in mix:
                    played.check(move)
    assert met == {"palifico", "forfeit", "top"}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_mix_is_the_same_whatever_the_other_cups_hold(seats):
    for played in choices(seats, 1):
        view = played.view(played.turn)
        shown = replace(view, table=played.game.revealed_table())
        assert shown.table.hands != view.table.hands
        assert all(moves(level, shown) == moves(level, view) for level in LEVELS)


def test_advice_is_old_hoots_mix_with_his_likeliest_move_first():
    view = view_after("23346", (5, 5, 5, 5))
    ranked = advisor_of("dudo").rank(view)
    mix = moves(STRONGEST, view)
    assert {each.move: each.value for each in ranked} == mix and len(mix) > 1
    assert [each.value for each in ranked] == sorted(mix.values(), reverse=True)


def test_puddle_always_bids_the_face_that_he_holds_most_of():
    for played in choices(4, 2, level=0):
        view = played.view(played.turn)
        if not view.table.is_palifico:
            faces = {bid.face for bid in view.table.raises} - {1}
            for bid in bids_in(simple.puddle(view)):
                assert held(view, bid.face) == max(held(view, face) for face in faces)


def test_puddle_is_slow_to_call_and_marmalade_is_quick():
    doubtful = view_after("22346", (5, 5, 5), (5, 5))
    assert 0.2 < chance_true(doubtful, Bid(5, 5)) < 0.25
    assert "liar" not in simple.puddle(doubtful)
    assert simple.marmalade(doubtful) == {"liar": 1.0}
    assert simple.puddle(view_after("22346", (5, 5, 5), (7, 5))) == {"liar": 1.0}


def test_old_hoot_reads_the_bids_and_marmalade_does_not():
    backed = view_after("12346", (5, 5, 5), (4, 5), (6, 5))
    alone = view_after("12346", (5, 5, 5), (4, 3), (6, 5))
    assert simple.marmalade(backed) == simple.marmalade(alone)
    backed = view_after("15346", (5, 5, 5, 5), (7, 5), (8, 5), (9, 5))
    alone = view_after("15346", (5, 5, 5, 5), (7, 3), (8, 2), (9, 5))
    assert crowd.moves(alone).get("liar", 0) > 0.9
    assert crowd.moves(backed).get("liar", 0) < 0.1


def test_a_bid_makes_its_face_likelier_in_that_cup_alone_and_rules_nothing_out():
    table = view_after("12346", (5, 5, 5), (5, 4)).table
    silent, bidder = (read_cup(table, seat)[4] for seat in (1, 2))
    assert silent[0] == pytest.approx((2 / 3) ** 5)
    assert 0.02 < bidder[0] < silent[0] and sum(bidder[3:]) > sum(silent[3:])


def test_old_hoot_learns_who_bids_honestly():
    cups = ((2, 3, 4, 5, 6), (4, 4, 4, 2, 3), (4, 4, 4, 2, 3))
    shown = Reveal(cups, ((1, Bid(3, 4)), (2, Bid(3, 6))), 0, "liar", False)
    fresh = view_after("12346", (5, 5, 5), (5, 4)).table
    known = replace(fresh, reveals=(shown,) * 5)
    assert share_of_lies(known, 1) < share_of_lies(fresh, 1) < share_of_lies(known, 2)
    assert read_cup(known, 2)[4][0] > read_cup(fresh, 2)[4][0]


@pytest.mark.parametrize("seats", [3, 6])
def test_old_hoot_calls_an_absurd_bid_however_many_have_backed_it(seats):
    top = 4 * seats
    bids = [(dice, 6) for dice in range(top - seats, top + 1)]
    assert crowd.moves(view_after("22345", (5,) * seats, *bids)) == {"liar": 1.0}


def test_old_hoot_bluffs_some_of_the_time_and_neither_crawls_nor_leaps():
    bluffs, made = 0.0, 0.0
    for played in choices(6, 3, level=STRONGEST):
        view = played.view(played.turn)
        bids = bids_in(moves(STRONGEST, view)) if len(view.still_in) > 2 else {}
        made += sum(bids.values())
        bluffs += sum(bids[bid] for bid in bids if not held(view, bid.face))
        if not view.table.bids:
            odd = [bid for bid in bids if not -3 < bid.dice - expected(view, bid.face) < 1.5]
            assert sum(bids[bid] for bid in odd) < 0.2
    assert 0.1 < bluffs / made < 0.4


def test_old_hoot_calls_exact_for_a_die_and_not_with_a_full_cup():
    short = view_after("1111", (4, 1, 1), (2, 5), (4, 1))
    full = view_after("11112", (5, 1, 1), (2, 5), (4, 1))
    assert crowd.moves(short).get("exact", 0) > 0.9
    assert "exact" not in crowd.moves(full)


def test_old_hoot_does_not_count_on_ones_in_palifico():
    assert "liar" not in crowd.moves(view_after("11123", (5, 3, 1), (3, 5)))
    assert crowd.moves(view_after("11123", (5, 3, 1), (3, 5), is_palifico=True)) == {"liar": 1.0}


@pytest.mark.parametrize(
    ("better", "worse", "seats", "games"),
    [
        (simple.marmalade, simple.puddle, 2, 100),
        (crowd.moves, simple.marmalade, 3, 60),
        (crowd.moves, RIVALS["counter"], 3, 30),
        (ANSWERS["Puddle"], simple.puddle, 2, 60),
        (ANSWERS["Marmalade"], simple.marmalade, 2, 200),
    ],
)
def test_the_better_player_wins_more_than_its_share(better, worse, seats, games):
    won, margin = match(better, worse, seats, games)
    assert won - margin > 1 / seats


def test_playing_does_not_import_numpy():
    code = (
        "import sys, functools, random; from benchmarks.dudo.match import play;"
        "from engine.opponents import moves;"
        "play([functools.partial(moves, level) for level in (0, 1, 2, 2)], random.Random(1));"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
