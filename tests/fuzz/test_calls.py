"""Whole calls with random keys. The seed fixes the choices, though not the timing."""

import asyncio
import logging
import random

import pytest

from tests.support.fuzzing import TIMES, seed_for
from tests.support.hall import open_hall
from tests.support.installed import InstalledHall
from tests.support.random_caller import RandomCaller

STEPS = 150 if TIMES == 1 else 600  # for each caller
LONGEST = "Wolfgang Wyndham-Wallace Wombe"
HALLS = [
    "",
    """
    money = { start = 2147483600, reset_each_season = true }
    yahtsee.rules = "official"
    """,
    """
    money = { start = 60, min_bet = 5, top_up = 30, rounds_per_day = 20 }
    tables.win_cap = 50
    hall.closed_games = ["poker", "high", "barbudi", "fourfivesix", "chuck", "underover"]
    hall.opening_art = "tall.ans"
    hall.farewell_art = "tall.ans"
    """,
]


async def keep_moving(clock, rng):
    while True:
        await asyncio.sleep(rng.uniform(1, 5))
        clock.advance(rng.choice([1, 1, 8, 31, -1]))


@pytest.mark.parametrize("case", range(max(len(HALLS), TIMES)))
async def test_no_keys_break_a_call_or_the_books(tmp_path, caplog, case):
    rng = random.Random(seed_for(case))
    (tmp_path / "tall.ans").write_bytes(b"\x1b[1;44m" + b"\xb1" * 80 * 40)
    async with open_hall(tmp_path, HALLS[case % len(HALLS)], seed=rng.random()) as hall:
        await hall.serve()
        screens = rng.sample(["ansi", "ansi", "plain", "small"], 4)
        callers = [
            {"name": LONGEST, "rival": "Zed", "menu_keys": "l" * 30 + "5yr"},
            {"name": "Zed", "rival": LONGEST, "menu_keys": "l" * 30 + "1ds"},
            {"name": rng.choice(["|04Bo", "|04Bo", "Zed"])},  # a namesake takes the call over
            {"name": ""},
        ]
        random_callers = [
            RandomCaller(hall, random.Random(rng.random()), screen=screen, **who)
            for screen, who in zip(screens, callers, strict=True)
        ]
        async with asyncio.TaskGroup() as all_at_once:
            calendar = all_at_once.create_task(keep_moving(hall.clock, rng))
            calls = [all_at_once.create_task(each.keep_calling(STEPS)) for each in random_callers]
            await asyncio.wait(calls)
            calendar.cancel()
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
    hall.clock.advance(STEPS)  # it may have ended on a step back
    hall.sysop.ok("check")
    assert InstalledHall(tmp_path).sysop("rounds"), "nobody got as far as finishing a round"
