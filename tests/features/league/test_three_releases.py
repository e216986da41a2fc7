"""Boards of releases 1.0.0 and 1.1.0, each run by its own program, in a league with today's."""

import json
import subprocess
import time

from tests.support.clock import Clock
from tests.support.league.boards import write_config
from tests.support.releases import release_command, unpack_sample

OLDER = {"barn": "1.0.0", "cellar": "1.1.0"}


async def test_each_lists_the_richest_of_all_three(broker, join, tmp_path):
    attic = join(broker, "attic", clock=Clock(time.time()))
    await attic.pay("Ida", 4000)
    await attic.sync()
    for board, version in OLDER.items():
        unpack_sample(version, tmp_path / board / "data")
    for board in (*OLDER, "barn"):
        config = write_config(tmp_path / board, board, **broker.login(board))
        command = [*release_command(OLDER[board]), "league", "sync", "--config", config]
        subprocess.run(command, capture_output=True, timeout=60, check=True)
    outcome = await attic.sync()
    assert (outcome.boards, outcome.complaints) == (2, [])
    richest = await attic.listed("richest")
    assert richest[0] == ("Ida", 5000, "attic")
    assert {board for _, _, board in richest} == {"attic", *OLDER}
    for board in OLDER:
        listed = json.loads((tmp_path / board / "data/bulletins/league-richest.json").read_text())
        heard = [(each["value"], each["detail"]) for each in listed["lines"]]
        assert heard == [line[1:] for line in richest]  # 1.0.0 has only ASCII for the names
