"""Seven processes on one database sit down, start, leave and resign at the same moment."""

import asyncio
import json
import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress

import pytest

from door.base.errors import Refused, Stale
from door.core.rounds import moves, sitting
from tests.support import parties as friends
from tests.support.fuzzing import TIMES
from tests.support.hall_parts.processes import PATIENCE, Processes
from tests.support.live import play_again
from tests.support.party_play.books import most_won_today, require_sound
from tests.support.releases import ROOT

RACES, STAKE, CAP = 15 * TIMES, 7, 1000 * TIMES


@pytest.fixture
def start_time():
    return None  # which the other processes have


@pytest.fixture
def settings():
    return f"tables.win_cap = {CAP}\nmoney.rounds_per_day = 0\nlimits.free_rounds_per_day = 0"


class Racer:
    def __init__(self, process):
        self._process, self.player = process, None

    async def does(self, order, number):
        await asyncio.sleep(random.uniform(0, 0.003))
        self._process.stdin.write(f"{order} {number}\n".encode())
        return await self.reply()

    async def reply(self):
        return json.loads(await asyncio.wait_for(self._process.stdout.readline(), PATIENCE))


@pytest.fixture
async def racers(hall):
    processes, pipes = Processes(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = sys.executable, "-m", "tests.support.party_play.racer", hall.folder
    try:
        started = [
            Racer(await processes.start((*command, name), cwd=ROOT, **pipes))
            for name in friends.NAMES
        ]
        for racer in started:
            racer.player = await racer.reply()
        yield started
    finally:
        await processes.close()


async def test_every_pot_is_paid_once(hall, racers):
    """In one test, since the processes are slow to start."""
    host, sizes = await hall.tables.caller("Host"), set()
    for _ in range(RACES):
        first, seated = await six_want_five_seats(hall, host, racers)
        await all_resign(hall, host, seated, first)
        await all_resign(hall, host, seated, await all_play_again(hall, host, seated, first))
        sizes.add(await some_come_and_go_as_it_starts(hall, host, racers))
    assert len(sizes) > 1, "Every race went the same way"
    counts = await asyncio.gather(*(racer.does("any", 300 * TIMES) for racer in racers))
    done = sum(map(Counter, counts), Counter())
    assert done["sit"] and done["move"] and done["stand_up"], done
    await hall.store.read(require_sound)
    assert await hall.store.read(most_won_today) <= CAP
    hall.sysop.ok("check")


async def six_want_five_seats(hall, host, racers):
    round_id = await friends.open_table(hall, host, stake=STAKE)
    outcomes = await asyncio.gather(*(racer.does("sit", round_id) for racer in racers))
    seated = [racer for racer, outcome in zip(racers, outcomes, strict=True) if outcome == "done"]
    row = await friends.row_of(hall, round_id)
    assert row.state == "open" and len(seated) == 5
    assert {*row.players} == {host.player, *(racer.player for racer in seated)}
    return round_id, seated


async def all_resign(hall, host, seated, round_id):
    """Whoever comes last is too late, and has won."""
    resigning = (racer.does("resign", round_id) for racer in seated)
    outcomes = await asyncio.gather(hosts(hall, moves.resign, host, round_id), *resigning)
    players = [host.player, *(racer.player for racer in seated)]
    assert outcomes.count("refused") == 1
    paid = hall.query("SELECT player, amount FROM ledger WHERE round = ? AND amount > 0", round_id)
    stayed = players[outcomes.index("refused")]
    assert paid[-1] == (stayed, STAKE * len(players))


async def all_play_again(hall, host, seated, first):
    own = play_again(hall, await hall.tables.seat(host, first))
    (second,) = set(await asyncio.gather(*(racer.does("again", first) for racer in seated), own))
    assert (await friends.row_of(hall, second)).state == "open"
    return second


async def some_come_and_go_as_it_starts(hall, host, racers):
    """Returns how many it began with: exactly those who were told that they have a seat."""
    round_id = await friends.open_table(hall, host, stake=STAKE)
    staying, leaving, coming = racers[:1], racers[1:3], racers[3:]
    for racer in staying + leaving:
        assert await racer.does("sit", round_id) == "done"
    orders = dict.fromkeys(leaving, "leave") | dict.fromkeys(coming, "sit")
    _, *outcomes = await asyncio.gather(
        hosts(hall, sitting.start_early, host, round_id),
        *(racer.does(order, round_id) for racer, order in orders.items()),
    )
    told = zip(orders, outcomes, strict=True)
    seated = staying + [each for each, said in told if (said == "done") == (each in coming)]
    row = await friends.row_of(hall, round_id)
    assert row.state == "open"
    assert sorted(row.players) == sorted([host.player, *(racer.player for racer in seated)])
    await all_resign(hall, host, seated, round_id)
    return len(row.seats)


async def hosts(hall, act, host, round_id):
    await asyncio.sleep(random.uniform(0, 0.006))
    with suppress(Refused, Stale):
        await hall.store.write(act, host, round_id, hall.dice)
        return "done"
    return "refused"
