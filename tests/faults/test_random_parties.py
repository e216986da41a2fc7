"""Every act at tables of two to six, in a random order: no dollar is lost, and no table sticks."""

import random

import pytest

from door.core.rounds import rows, sitting
from tests.support import parties
from tests.support.clock import MARCH_10_2030, Clock
from tests.support.fuzzing import TIMES, seed_for
from tests.support.party_play.books import most_won_today, require_in_order, require_sound
from tests.support.party_play.upheavals import Upheavals

CAP, ACTS = 250, 900
_CHECKED_AFTER = ("end_season", "void", "merge", "delete", "run_fast", "sign_up")
_SETTINGS = f"""
[tables]
win_cap = {CAP}
live_turn_seconds = 10
turn_seconds = 30
call_back_seconds = 0
[time]
minutes_per_day = 0
[money]
reset_each_season = %s
"""


@pytest.fixture
def clock():
    return Clock(MARCH_10_2030, stopped=True)


@pytest.mark.parametrize(
    "settings", [_SETTINGS % "false", _SETTINGS % "true"], ids=["kept", "reset"]
)
@pytest.mark.parametrize("case", range(TIMES))
async def test_every_act_in_any_order(hall, case):
    rng = random.Random(seed_for(f"{case} {hall.config.money.reset_each_season}"))
    hall.dice.draws_seats = True
    play = Upheavals(hall, rng)
    await play.fill_hall()
    for number in range(ACTS):
        hall.clock.advance(seconds=0.01)
        act = await play.any()
        await hall.store.read(require_in_order)
        assert await hall.store.read(most_won_today, play.capped_after) <= CAP
        if act in _CHECKED_AFTER or number % 100 == 0:
            await hall.store.read(require_sound)
            await play.look_round()
            hall.sysop.ok("check")
    await finish_all(hall, play.callers)
    await hall.store.read(require_sound)
    hall.sysop.ok("check")
    assert len(+play.done) > len(play.weights) * 0.8, play.done


async def finish_all(hall, callers):
    """By the callers' own acts."""
    while found := await hall.store.read(rows.select, f"WHERE {rows.UNFINISHED} LIMIT 1"):
        (row,) = found
        if row.state == "open":
            await parties.play_out(hall, callers, row.id)
        else:
            caller = next(each for each in callers if each.player in row.stakers)
            await hall.store.write(sitting.leave, caller, row.id, hall.dice)
