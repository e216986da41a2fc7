"""Poker Dice, High Dice and Dice 21, and what all the solvers have in common."""

import random
import subprocess
import sys
from array import array
from functools import cache
from itertools import product
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from engine.advisors import advisor_of
from engine.coach import hint
from engine.dice import FACES, digits
from engine.game import Roll
from engine.games import GAMES
from engine.record import Record, new_record
from engine.round import Round, restore
from engine.solvers import dice21, showdown
from engine.solvers.build import BUILDERS
from engine.solvers.shipped import FOLDER
from tests.support.best_play import SOLVED, best_move, rank
from tests.support.random_play import random_dice, random_move

GOING_FIRST = {"high": -0.0855401, "poker": -0.0834949, "dice21": -0.1521496}
SMALL_TABLES = ["bets.json", "dice21.bin", "poker.bin", "high.bin", "yahtsee-boxes.bin"]


def positions(game, count):
    """Rounds at a choice that a solver covers, reached by random play."""
    rng = random.Random(game)
    while count:
        played = Round(new_record(game, cards=2 if game == "yahtsee" else 1))
        played.move("bet 1")
        played.roll_on(random_dice(rng))
        while count and not played.over:
            yield played
            count -= 1
            played.move(random_move(played, rng))
            played.roll_on(random_dice(rng))


def ranking(game, faces, *moves):
    played = restore(Record(game, faces, ("bet 1", *moves)))
    return rank(played.view(played.turn))


def test_going_first_is_worth_the_known_values():
    found = {game: showdown.going_first(game) for game in showdown.SHOWDOWNS}
    assert found | {"dice21": dice21.going_first()} == pytest.approx(GOING_FIRST, abs=1e-7)


def test_the_command_rebuilds_the_small_tables_as_shipped(tmp_path):
    command = [sys.executable, "-m", "engine.solvers.build", "--out", tmp_path, *SMALL_TABLES]
    subprocess.run(command, check=True, capture_output=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(SMALL_TABLES)
    for name in SMALL_TABLES:
        built, shipped = ((folder / name).read_bytes() for folder in (tmp_path, FOLDER))
        if built != shipped:  # since Python 3.12, a sum may differ in its last bits
            assert name.endswith(".bin")
            assert list(array("d", built)) == pytest.approx(list(array("d", shipped)), abs=1e-12)


def test_every_shipped_table_has_a_builder_and_all_are_small():
    sizes = {path.name: path.stat().st_size for path in FOLDER.iterdir()}
    assert sizes.keys() == BUILDERS.keys()
    assert sum(sizes.values()) < 4_500_000


def expectation(record, seat):
    """Through the real game: every way the dice can fall, up to the next choice."""
    played = restore(record)
    if isinstance(played.pending, Roll):
        throws = product(FACES, repeat=len(played.pending.places))
        onward = cache(lambda dice: expectation(replace(record, faces=record.faces + dice), seat))
        return fmean(onward(digits(sorted(dice))) for dice in throws)
    if played.over:
        return played.view(seat).net
    value = rank(played.view(played.turn))[0].value
    return value if played.turn == seat else -value


@pytest.mark.parametrize(("game", "count"), [("poker", 25), ("high", 25), ("dice21", 300)])
def test_a_value_is_the_mean_of_what_follows_in_the_real_game(game, count):
    rng = random.Random(1)
    for played in positions(game, count):
        view = played.view(played.turn)
        choices = rank(view)
        if game != "dice21" and view.table.rerolls[view.seat] == 1 and view.seat == view.first:
            choices = [c for c in choices if c.move == "stand"]  # else 252 x 252 ways follow
        choice = rng.choice(choices)
        record = replace(played.record(), moves=(*played.moves, choice.move))
        assert choice.value == pytest.approx(expectation(record, view.seat), abs=1e-9), record


@pytest.mark.parametrize("game", GOING_FIRST)
def test_best_play_through_the_real_game_earns_the_exact_value(game):
    dice, nets = random_dice(random.Random(game)), []
    for _ in range(10_000):
        played = Round(new_record(game))
        played.move("bet 1")
        played.roll_on(dice)
        while not played.over:
            played.move(best_move(played.view(played.turn)))
            played.roll_on(dice)
        nets.append(played.view(played.game.first).net)
    assert fmean(nets) == pytest.approx(GOING_FIRST[game], abs=3 * stdev(nets) / len(nets) ** 0.5)


def effect(move, view):
    places, dice = GAMES[view.game].places_in(move), advisor_of(view.game).dice_in_hand(view)
    return digits(sorted(dice[place] for place in places)) or move


@pytest.mark.parametrize("game", SOLVED)
def test_a_ranking_has_each_distinct_legal_choice_once_and_best_first(game):
    for played in positions(game, 400):
        view = played.view(played.turn)
        ranked = rank(view)
        legal = {effect(move, view) for move in played.legal_moves() if move != "quit"}
        assert sorted(effect(choice.move, view) for choice in ranked) == sorted(legal)
        values = [choice.value for choice in ranked]
        assert values == sorted(values, reverse=True)
        assert best_move(view) == ranked[0].move


def test_ties_go_to_the_simplest_move():
    # Against a sum of 5, four sixes win whatever becomes of the other die.
    ranked = ranking("high", "61" + "11111" + "66662", "stand")
    assert [(choice.move, choice.value) for choice in ranked[:3]] == [
        ("stand", 1),
        ("reroll 5", 1),
        ("reroll 4", 1),
    ]


def test_the_second_seat_plays_to_its_target():
    assert ranking("poker", "61" + "22345" + "33456", "stand")[0].move == "stand"
    assert ranking("poker", "61" + "11111" + "66666", "stand")[0].move == "reroll 12345"
    # 18 in four rolls loses to 18 in three, so it must roll: 1, 2 or 3 wins.
    ranked = ranking("dice21", "61" + "666" + "6642", "roll", "roll", "stand", *["roll"] * 3)
    assert [(choice.move, choice.value) for choice in ranked] == [("roll", 0), ("stand", -1)]


@pytest.mark.parametrize(
    "record",
    [new_record("poker"), Record("poker", "", ("bet 1",)), new_record("craps")],
    ids=["a bet", "dice due", "no solver"],
)
def test_there_is_no_hint_without_a_choice(record):
    with pytest.raises(ValueError, match="no choice"):
        hint(restore(record).view(0))


LOADED = """
import sys
from engine import coach, opponents, review
from engine.round import answer_line
assert "moves" in answer_line(sys.argv[1], coach.advise)
print(*sys.modules)
"""


@pytest.mark.parametrize(
    ("record", "wanted"),
    [
        ('{"game": "yahtsee", "faces": "12346", "moves": []}', "engine.solvers.yahtsee"),
        ('{"game": "poker", "faces": "6112346", "moves": ["bet 1"]}', "engine.solvers.showdown"),
        ('{"game": "dice21", "faces": "614", "moves": ["bet 1"]}', "engine.solvers.dice21"),
        ('{"game": "farkle", "faces": "61123446", "moves": ["bet 1"]}', "engine.solvers.farkle"),
        ('{"game": "liar", "faces": "611234566123", "moves": ["bet 1"]}', "engine.liar.strong"),
    ],
)
def test_a_hint_loads_only_its_own_solver_and_never_numpy(record, wanted):
    command = [sys.executable, "-c", LOADED, record]
    loaded = set(subprocess.run(command, check=True, capture_output=True, text=True).stdout.split())
    heavy = {f"engine.solvers.{name}" for name in ("yahtsee", "showdown", "dice21", "farkle")}
    assert loaded & {*heavy, "engine.liar.strong", "numpy"} == {wanted}
