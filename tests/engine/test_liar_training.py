"""The trainer, and the learner that checks its work."""

import re
import subprocess
import sys

import numpy as np
import pytest
from click.testing import CliRunner

from benchmarks.liar.arrays import INDEX
from benchmarks.liar.learner import Learner
from benchmarks.liar.match import match
from engine.liar import simple
from engine.liar.levels import LEVELS, kinds
from engine.liar.training.__main__ import main
from engine.liar.training.chances import DEALT, REROLLED, shown
from tests.support.skill.liar_positions import position

# The whole route from training to play, with claims few enough to train in seconds.
SMALL_RUN = """
import sys
from pathlib import Path
from engine.liar import levels
levels._FLOORS = floors = [0, 20, 50, 96, 120, 144, 174, 204, 209]
levels.LEVELS = tuple(map(range, floors, [*floors[1:], 210]))
levels.BAND = (0,) * len(floors)
from engine.liar import simple, strong, table
from engine.liar.training.__main__ import main
from benchmarks.liar.match import match
main(["--steps", "40", "--out", sys.argv[1]], standalone_mode=False)
table.PATH = Path(sys.argv[1])
print("Net", match(strong.moves, simple.caller, 1000)[0])
"""


def test_a_small_table_trains_and_plays(tmp_path, pytestconfig):
    command = [sys.executable, "-c", SMALL_RUN, tmp_path / "small.bin"]
    said = subprocess.check_output(command, text=True, cwd=pytestconfig.rootpath)
    assert float(re.search(r"Regret ([\d.]+);", said)[1]) < 0.05
    assert float(re.search(r"Net (\S+)", said)[1]) > 0.1
    assert [path.name for path in tmp_path.iterdir()] == ["small.bin"]


def test_a_bad_destination_is_refused_before_training(tmp_path):
    result = CliRunner().invoke(main, ["--out", str(tmp_path / "missing" / "strong.bin")])
    assert result.exit_code == 1
    assert "No such file or directory" in result.output


def test_the_dice_have_their_true_chances():
    aces, four_aces = kinds()[1, 1, 1, 1, 1], kinds()[1, 1, 1, 1, 2]
    assert DEALT.sum() == pytest.approx(1)
    assert DEALT[aces] == pytest.approx(6**-5)
    assert REROLLED[1][four_aces, aces] == pytest.approx(1 / 6)
    assert np.allclose(REROLLED[5], DEALT)


def test_true_five_aces_can_only_be_tied():
    aces, four_aces = kinds()[1, 1, 1, 1, 1], kinds()[1, 1, 1, 1, 2]
    doubter_wins = shown(len(LEVELS) - 1, rerolls=2)
    assert doubter_wins[aces, aces] == pytest.approx(0)
    assert doubter_wins[four_aces, aces] == pytest.approx(-25 / 36)
    assert doubter_wins[aces, four_aces] == pytest.approx(1)


def test_the_learner_reads_and_robs_a_player_who_always_calls():
    learner = Learner(simple.caller)
    played = position("1234612346" + "1234655523", "redeal", "stand")
    assert learner.belief(played.view(0).events)[INDEX[1, 2, 3, 4, 6]] == 0  # it would redeal that
    net, margin = match(learner.moves, simple.caller, 1500)
    assert net > 0.75
    assert net == pytest.approx(learner.forecast, abs=2 * margin)
