"""Dudo's Old Hoot when two seats are in: his shipped table, and its training."""

import random
import re
from itertools import product

import pytest
from click.testing import CliRunner

from benchmarks.dudo.match import match
from benchmarks.dudo.response import best_hand
from benchmarks.dudo.rivals import RIVALS
from engine.dice import FACES, digits
from engine.dudo import crowd, duel, duel_table
from engine.dudo.odds import held
from engine.dudo.training.__main__ import main
from engine.games.dudo import FULL_CUP, matches, raises
from engine.solvers.shipped import FOLDER
from tests.support.dudo import bid_of, view_after


def best_with_one_die(die, bids, reach, is_his_turn):
    """The most that a rival with this die wins, from his moves at play and not from his table."""
    if not is_his_turn:
        standing = bids[-1] if bids else None
        values = [
            best_with_one_die(die, (*bids, bid), reach, True) for bid in raises(standing, 2, False)
        ]
        if standing:
            values.append(sum(reach[his] for his in reach if not is_met(standing, die, his)))
        return max(values)
    flows = {}
    for his, chance in reach.items():
        for move, share in duel.moves(view_after(str(his), (1, 1), *bids)).items():
            flows.setdefault(move, {})[his] = chance * share
    called = flows.pop("liar", {})
    return sum(called[his] for his in called if is_met(bids[-1], die, his)) + sum(
        best_with_one_die(die, (*bids, bid_of(move)), flow, False) for move, flow in flows.items()
    )


def is_met(bid, *dice):
    return matches(dice, bid.face, False) >= bid.dice


def test_with_one_die_each_a_best_response_wins_at_most_a_cent_in_the_dollar():
    fresh = dict.fromkeys(FACES, 1 / 6)
    won = [
        sum(best_with_one_die(die, (), fresh, he_opens) for die in FACES) / 6
        for he_opens in (False, True)
    ]
    assert 0 <= sum(won) - 1 + 1e-9 <= 0.01
    assert won == pytest.approx([best_hand(1, 1, True), best_hand(1, 1, False)], abs=1e-3)


@pytest.mark.parametrize(("opener", "other"), [(1, 2), (2, 1), (2, 2)])
def test_a_best_response_gains_little_in_the_next_endings(opener, other):
    both_seats = best_hand(opener, other, True) + best_hand(other, opener, False)
    assert 0.5 <= both_seats / 2 < 0.51


@pytest.mark.parametrize("counts", list(product(range(1, FULL_CUP + 1), repeat=2)))
def test_he_makes_legal_moves_and_never_calls_a_bid_that_his_own_dice_meet(counts):
    rng = random.Random(str(counts))
    for _ in range(40):
        cup, bids = digits(tuple(rng.choices(FACES, k=counts[0]))), []
        is_his_turn = rng.random() < 0.5
        while higher := raises(bids[-1] if bids else None, sum(counts), False):
            if is_his_turn:
                view = view_after(cup, counts, *bids)
                mix = duel.moves(view)
                assert sum(mix.values()) == pytest.approx(1)
                assert set(mix) <= {*view.table.calls, *(bid.move for bid in higher)}
                assert "liar" not in mix or held(view, bids[-1].face) < bids[-1].dice
                move = rng.choices(list(mix), list(mix.values()))[0]
                if move == "liar":
                    break
            bids.append(bid_of(move) if is_his_turn else rng.choice(higher[:6]))
            is_his_turn = not is_his_turn


def test_he_opens_in_more_than_one_way_and_sometimes_on_a_face_that_he_lacks():
    views = [view_after(digits(hand), (5, 5)) for hand in duel_table.hands(5)]
    mixes = [(view, duel.moves(view)) for view in views]
    assert sum(len(mix) > 1 for _, mix in mixes) > len(mixes) / 2
    assert any(not held(view, bid_of(move).face) for view, mix in mixes for move in mix)


def test_a_hint_after_a_bid_that_he_would_never_make_is_still_worked_out():
    view = view_after("66661", (5, 5), (4, 2), (4, 3))
    assert "bid 4 2" not in duel.moves(view_after("66661", (5, 5)))
    assert duel.moves(view) == crowd.moves(view)


@pytest.mark.parametrize(
    ("name", "games"),
    [("counter", 200), ("believes every bid", 200), ("always bluffs", 40), ("always calls", 20)],
)
def test_he_beats_simple_rivals(name, games):
    won, margin = match(duel.moves, RIVALS[name], 2, games)
    assert won - margin > 0.5


def test_training_makes_the_rows_that_ship(tmp_path, monkeypatch):
    shipped = [best_hand(1, 1, opens) for opens in (False, True)]
    out = tmp_path / "trial.bin"
    done = CliRunner().invoke(main, ["--most-dice", "1", "--out", str(out)])
    assert done.exit_code == 0, done.output
    promised = [1 - float(won) for won in re.findall(r"at least ([\d.]+\d)", done.output)]
    monkeypatch.setattr(duel_table, "PATH", out)
    assert duel_table.rows(duel_table.spot(2, 2, [])) == []
    trained = [best_hand(1, 1, opens) for opens in (False, True)]
    assert trained == pytest.approx(promised, abs=2e-3)
    assert trained == pytest.approx(shipped, abs=2e-3)


def test_a_trial_may_not_replace_the_table_in_use():
    done = CliRunner().invoke(main, ["--most-dice", "1"])
    assert done.exit_code == 2 and "give it --out" in done.output


def test_the_tables_of_both_games_are_under_five_megabytes():
    farkle = FOLDER / "farkle.bin"
    assert duel_table.PATH.stat().st_size + farkle.stat().st_size < 5_000_000
