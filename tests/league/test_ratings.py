"""The league's ratings, and a board of release 1.0.0 beside one that has them."""

import subprocess
import sys
import tarfile
import time
from pathlib import Path

import pytest

from tests.support.clock import Clock
from tests.support.league.boards import write_config
from tests.support.skill.ratings import play_best

FIRST_RELEASE = "58dbf2f"


async def rate(board, name, rounds):
    await play_best(board, await board.tables.caller(name), rounds=rounds)
    await board.grade()


async def test_settled_ratings_reach_the_other_boards(broker, join):
    attic, barn = join(broker, "attic"), join(broker, "barn")
    await rate(attic, "Pip", 4)
    await rate(attic, "Newcomer", 1)
    await attic.sync()
    await barn.sync()
    assert await barn.listed("ratings") == await attic.listed("ratings") == [("Pip", 2000, "attic")]


@pytest.fixture
def first_release(tmp_path):
    """Runs its command, from the repository's history."""
    archive, folder = tmp_path / "old.tar", tmp_path / "old"
    export = ["git", "archive", "--output", archive, FIRST_RELEASE, "door", "dropfiles", "engine"]
    if subprocess.run(export, cwd=Path(__file__).parents[2], capture_output=True).returncode:
        pytest.skip("Needs the repository's history.")
    with tarfile.open(archive) as files:
        files.extractall(folder, filter="data")

    def run(*arguments):
        command = [sys.executable, "-E", "-m", "door", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=60)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


async def test_a_first_release_board_works_both_ways(broker, join, first_release, tmp_path):
    attic = join(broker, "attic", clock=Clock(time.time()))
    await rate(attic, "Pip", 4)
    await attic.sync()
    config = write_config(tmp_path / "barn", "barn", **broker.login("barn"))
    said = first_release("league", "sync", "--config", config)
    assert "1 other board listed, 1 updated." in said and "Board attic" not in said
    bulletins = tmp_path / "barn/data/bulletins"
    assert "Pip" in (bulletins / "league-yahtsee.txt").read_text()
    assert not (bulletins / "ratings.txt").exists()  # so it was the old program
    outcome = await attic.sync()
    assert (outcome.boards, outcome.complaints) == (1, [])
    assert "barn" in [board for _, _, board in await attic.listed("boards")]
    assert await attic.listed("ratings") == [("Pip", 2000, "attic")]
