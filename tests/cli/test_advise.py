import json
import random
import subprocess
import sys

import pytest

from engine.coach import advise
from engine.games import GAMES
from engine.record import new_record
from engine.round import Round, answer_line
from tests.support.random_play import random_dice, random_move


def line(game, faces="", *moves, **terms):
    return json.dumps({"game": game, "faces": faces, "moves": moves, **terms})


def advice(*record, **terms):
    return answer_line(line(*record, **terms), advise)


@pytest.mark.parametrize(
    ("record", "move", "value"),
    [
        (line("poker"), "bet 1", 0),
        (line("dice21", limits=[5, 50]), "bet 5", 0),
        (line("barbudi", first=1), "bet 1", 0),
        (line("fourfivesix"), "bet 1", 0),
        (line("fourfivesix", first=0), "bet 1", 2 / 81),
        (line("fourfivesix", first=1), "bet 1", -2 / 81),
        (line("yahtsee", cards=2, rules="official"), "bet 1", 254.5877287),
        (line("chuck"), "bet 1 1", -17 / 216),
        (line("underover", limits=[2, 9]), "bet 2 under", -1 / 6),
        (line("big6"), "bet 1 1", 0),
        (line("big6", "", "bet 4 1"), "roll", 0),
        (line("craps"), "roll", 0),
        (line("craps", "", "bet 10 pass"), "roll", -7 / 495),
        (line("craps", "22", "bet 10 pass", "roll"), "roll", -1 / 3),
        (line("craps", "22", "bet 10 dontpass", "roll"), "roll", 1 / 3),
        (line("craps", "33", "bet 9 field4", "roll", "bet 11 hardway"), "roll", -10 / 20),
        (line("high", "61" + "66666" + "66665", "bet 9", "stand"), "reroll 5", -((5 / 6) ** 5)),
    ],
)
def test_the_best_move_and_its_value(record, move, value):
    expected = {"moves": {move: 1}, "value": pytest.approx(value, abs=2e-7)}
    assert answer_line(record, advise) == expected


@pytest.mark.parametrize("game", GAMES)
def test_all_advice_is_legal_and_sums_to_one(game):
    rng = random.Random(game)
    for _ in range(2 if game == "yahtsee" else 25):
        played = Round(new_record(game, limits=(3, 40), cards=2))
        while not played.over:
            found = advise(played)
            assert found.keys() == ({"moves"} if game in ("liar", "dudo") else {"moves", "value"})
            assert sum(found["moves"].values()) == pytest.approx(1)
            for move in found["moves"]:
                played.check(move)
            played.move(random_move(played, rng))
            played.roll_on(random_dice(rng))


def test_liar_advice_does_not_depend_on_the_hidden_hand():
    moves = ("bet 1", "stand", "claim 44412")
    truthful, lying = (advice("liar", h + "33562", *moves, first=0) for h in ("44412", "12346"))
    assert truthful == lying
    assert truthful["moves"]


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (line("chuck", "123", "bet 1 1"), "finished"),
        (line("poker", "61123", "bet 1"), "waiting for dice"),
        (line("yahtsee"), "waiting for dice"),
    ],
)
def test_no_advice_where_nobody_is_to_move(record, why):
    found = answer_line(record, advise)
    assert why in found["error"]
    assert found["move"] is None


def test_the_command_answers_each_line_as_it_comes_and_survives_bad_ones(tmp_path):
    command = [sys.executable, "-m", "door", "advise", "--data", tmp_path]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as child:

        def ask(text):
            print(text, file=child.stdin, flush=True)
            return json.loads(child.stdout.readline())

        assert ask("nonsense")["move"] is None
        assert ask(line("dice21", "614", "bet 1", "fold"))["move"] == 1
        assert ask(line("yahtsee", "66666"))["moves"] == {"score y": 1}
    assert child.returncode == 0
    assert not list(tmp_path.iterdir())
