"""Matches and the turn clock between real processes."""

import asyncio
import random
import sys
from pathlib import Path

import pytest

from tests.support.hall_parts.sysop import Sysop
from tests.support.tour import step
from tests.tables.live.test_screens import agree_clock


@pytest.fixture
def short_clock(installed):
    installed.configure("[tables]\nturn_seconds = 6\ncall_back_seconds = 4")


async def start_clock(pip, zed):
    """At Yahtsee, with Pip to move, whoever is drawn to sit first."""
    await pip.challenge("yahtsee", 50, "Zed")
    await step(zed, "l1", "will play you")
    await step(zed, "a", "Waiting for Pip|Roll which")
    if "Roll which" in zed.prompt:
        await step(zed, "c\r", "Waiting for Pip")
    await pip.settle("Roll which")
    await agree_clock(pip, zed)


@pytest.mark.usefixtures("short_clock")
async def test_a_killed_door_has_time_to_call_back_and_then_forfeits(installed):
    pip, zed = await installed.by_door(), await installed.by_door("Zed")
    await start_clock(pip.caller, zed.caller)
    pip.process.kill()
    await zed.caller.asked("Waiting for Pip to call back")
    await zed.caller.see("Their time 0:05")
    await zed.caller.see("Pip forfeits: the clock has run out")
    assert installed.bankrolls() == {"Pip": 950, "Zed": 1050}
    installed.sysop("check")


@pytest.mark.usefixtures("short_clock")
async def test_a_lock_that_outlasts_the_clock_costs_nothing(installed):
    pip, zed = await installed.by_door(), await installed.by_door("Zed")
    await start_clock(pip.caller, zed.caller)
    with installed.locked():
        await asyncio.sleep(13)
    await zed.caller.see("Their time 0:(05|10)")
    await pip.caller.type("c\r", "Waiting for Zed")
    assert installed.query("SELECT state FROM rounds") == [("open",)]


@pytest.mark.usefixtures("short_clock")
async def test_a_server_that_is_killed_takes_the_clock_with_it(installed):
    server = await installed.serve()
    pip, zed = await installed.at_the_menu(server), await installed.by_door("Zed")
    await start_clock(pip, zed.caller)
    server.kill()
    await zed.caller.see("The hall has stopped the clock")
    assert installed.query("SELECT state FROM rounds") == [("open",)]


async def test_a_kill_at_any_point_of_a_match_leaves_no_dollar_adrift(installed):
    rng, root = random.Random(1), Path(__file__).parents[3]
    command = sys.executable, "-m", "tests.support.faults.endless_matches", installed.folder
    sysop = Sysop(installed.folder / "config.toml")
    for _ in range(8):
        process = await installed.start(command, stdout=asyncio.subprocess.PIPE, cwd=root)
        assert await process.stdout.readline()
        await asyncio.sleep(rng.uniform(0, 0.1))
        process.kill()
        await process.wait()
        sysop.ok("check")
        assert sum(map(sum, sysop.money().values())) == 2000
    assert installed.query("SELECT count(next_round) FROM live_match_rounds")[0][0] >= 8
