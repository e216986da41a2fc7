"""The strong opponent and its shipped table."""

import itertools
import subprocess
import sys

import pytest

from benchmarks.liar.match import WEAKER, match
from engine.dice import digits, from_digits
from engine.hands import HANDS
from engine.liar import strong, table
from engine.liar.fingerprint import fingerprint
from engine.liar.levels import LEVELS, draw
from engine.liar.order import CLAIMS
from tests.support.skill.liar_positions import claimed, position


def moves_at(faces, *moves):
    played = position(faces, *moves)
    found = strong.moves(played.view(played.turn))
    for move in found:
        played.check(move)
    assert sum(found.values()) == pytest.approx(1)
    return found


def test_the_table_was_trained_on_these_rules():
    assert table.load().rules == fingerprint(), "run: python -m engine.liar.training"


def test_the_table_is_at_most_five_megabytes():
    assert table.PATH.stat().st_size <= 5_000_000


def test_the_levels_cover_every_claim():
    assert [step for steps in LEVELS for step in steps] == list(range(len(CLAIMS)))
    assert all(LEVELS)


@pytest.mark.parametrize("name", WEAKER)
def test_it_wins_a_short_match(name):
    net, margin = match(strong.moves, WEAKER[name], 2500)
    assert net > margin


def test_it_answers_every_claim_however_it_is_spelled():
    for hand in HANDS:
        if hand != (1, 1, 1, 1, 1):
            assert moves_at("1234644423", "stand", f"claim {digits(hand[::-1])}")


def test_it_answers_the_slowest_bidding_wherever_the_rerolls_fall():
    for turns in itertools.product(range(1, 7), repeat=4):
        if [turn % 2 for turn in turns] == [0, 0, 1, 1]:
            moves, faces = ["stand"], "1234612346"
            for turn in range(8):
                for _ in range(turns.count(turn)):
                    moves, faces = [*moves, "reroll 1"], faces + "1"
                    assert moves_at(faces, *moves)
                moves.append(CLAIMS[turn])
                assert moves_at(faces, *moves)


def test_it_calls_a_wild_claim():
    assert moves_at("1234622345", "stand", "claim 66666")["liar"] > 0.95


def test_it_does_not_call_a_claim_that_cannot_be_false():
    assert "liar" not in moves_at("1234622356", "stand", "claim 12346")


def test_it_raises_by_a_kicker_alone():
    forced = moves_at("1234666661" + "25", "stand", "claim 66664", "reroll 5", "reroll 5")
    assert forced["claim 56666"] > 0.9


def test_its_lies_come_with_every_kicker():
    moves = moves_at("1234612356" + "1212", "stand", "claim 11166", "reroll 12", "reroll 12")
    fours = {claimed(move) for move in moves if claimed(move).count(4) == 4}
    assert len(fours) == 5


def test_it_redeals_nothing_and_keeps_three_of_a_kind():
    assert moves_at("1234611111").get("stand", 0) < 0.05
    assert moves_at("5552311111")["stand"] > 0.95


def test_it_plays_the_same_whatever_the_order_of_its_dice():
    one, other = (moves_at("12346" + hand, "stand", "claim 22233") for hand in ("55523", "25355"))
    assert one["reroll 45"] == other["reroll 13"] > 0.3


@pytest.mark.parametrize(
    ("hand", "count", "places"),
    [("35353", 2, (1, 3)), ("11663", 3, (2, 3, 4)), ("32453", 1, (4,)), ("61234", 4, (0, 2, 3, 4))],
)
def test_a_reroll_keeps_the_best_dice(hand, count, places):
    assert draw(from_digits(hand), count) == places


def test_playing_does_not_import_numpy():
    code = (
        "import sys; from engine.liar import strong; from engine.record import Record;"
        "from engine.round import restore;"
        "strong.moves(restore(Record('liar', '1' * 10, ('bet 1', 'stand'), first=0)).view(0));"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
