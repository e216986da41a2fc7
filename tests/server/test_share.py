"""A caller's share of the processor, by a clock that the work itself moves."""

import asyncio

import pytest

from door.base import allowance, share
from door.base.share import BURST, SHARE, Shares, charged
from door.features.ratings import service as grader
from tests.support.web.visitor import visitors

STEP = 0.002


class Machine:
    """Time passes only by work, and by rest."""

    def __init__(self):
        self.now = self.worked = self.rested = self.longest_run = self._run = 0.0

    def work(self, seconds=STEP):
        self.now += seconds
        self.worked += seconds
        self._run += seconds
        self.longest_run = max(self.longest_run, self._run)

    async def sleep(self, seconds):
        self.now += seconds
        self.rested += seconds
        self._run = 0.0
        await asyncio.sleep(0)

    async def repeat(self, times, work=None):
        for _ in range(times):
            (work or self.work)()
            await asyncio.sleep(0)


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    for clock in ("monotonic", "perf_counter", "thread_time"):
        monkeypatch.setattr(share, clock, lambda: machine.now)
    monkeypatch.setattr(allowance, "monotonic", lambda: machine.now)
    monkeypatch.setattr(share, "asyncio", machine)
    return machine


async def test_a_call_that_never_stops_gets_its_burst_and_then_its_share(machine):
    await Shares().run("here", machine.repeat(2000))
    assert machine.worked == pytest.approx(BURST + SHARE * machine.now, rel=0.01)
    assert machine.longest_run < 0.05


async def test_a_quick_player_never_rests(machine):
    def think():
        machine.now += 0.1

    async def play():
        for _ in range(2000):
            await machine.repeat(3)
            asyncio.get_running_loop().call_soon(think)
            await asyncio.sleep(0)

    await Shares().run("here", play())
    assert machine.rested == 0


async def test_work_handed_to_the_store_counts(machine):
    async def ask():
        for _ in range(2000):
            asyncio.get_running_loop().call_soon(charged(machine.work))
            await asyncio.sleep(0)

    await Shares().run("here", ask())
    assert machine.worked == pytest.approx(BURST + SHARE * machine.now, rel=0.01)


async def test_redialling_gains_nothing_and_costs_other_addresses_nothing(machine):
    shares = Shares()
    for _ in range(400):
        await shares.run("here", machine.repeat(5))
    assert machine.worked < BURST + SHARE * machine.now
    rested = machine.rested
    await shares.run("there", machine.repeat(5))
    assert machine.rested == rested


async def test_nor_does_redialling_before_the_last_call_has_ended(machine):
    shares, hung_up = Shares(), asyncio.Event()

    async def first():
        await machine.repeat(400)
        following.append(asyncio.create_task(shares.run("here", second())))
        await asyncio.sleep(0)

    async def second():
        await hung_up.wait()
        await machine.repeat(400)

    following = []
    await shares.run("here", first())
    hung_up.set()
    await following[0]
    assert machine.worked < 1.01 * (BURST + SHARE * machine.now)


async def test_work_that_outlasts_a_call_is_charged_to_its_address(machine):
    async def hang_up():
        return charged(machine.work)

    shares = Shares()
    left_to_do = await shares.run("here", hang_up())
    for _ in range(400):
        left_to_do()
    await shares.run("here", machine.repeat(1))
    assert machine.rested > 0.5


async def test_a_crowd_that_leaves_keeps_the_next_caller_a_second_at_most(machine):
    shares = Shares()

    async def leave():
        share.Share.running.charge(0.05)

    await asyncio.gather(*(shares.run("board", leave()) for _ in range(500)))
    await shares.run("board", machine.repeat(1, lambda: None))
    assert 0.9 < machine.rested < 1.01


async def test_a_resting_call_can_be_cancelled_and_clears_up():
    cleared = []

    async def owe():
        try:
            share.Share.running.take_over(1000)
            await asyncio.sleep(0)
            cleared.append("went on")
        finally:
            cleared.append("cleared")

    call = asyncio.create_task(Shares().run("here", owe()))
    for _ in range(5):
        await asyncio.sleep(0)
    call.cancel()
    with pytest.raises(asyncio.CancelledError):
        await call
    assert cleared == ["cleared"]


async def test_a_browser_and_a_terminal_are_both_metered(hall, monkeypatch):
    metered = []

    def note(work):
        metered.append(share.Share.running)
        return work

    async with visitors(await hall.serve_web()) as visit:
        tab, pip = await visit().come_in("Bo"), await hall.call()
        monkeypatch.setattr("door.core.store.charged", note)
        await tab.sit_at("scores")
        await pip.open("scores")
        await visit().get("/session")
    assert len(set(metered) - {None}) == 3


async def test_a_caller_pays_for_the_grading_of_their_rounds(hall, monkeypatch):
    graded, marks_of = asyncio.Queue(), grader.marks_of

    async def noted(waiting):
        graded.put_nowait(share.Share.running)
        return await marks_of(waiting)

    monkeypatch.setattr(grader, "marks_of", noted)
    pip = await hall.call()
    await pip.open("yahtsee")
    await pip.start_turn()
    await pip.keep_dice()
    await pip.type("q", "Abandon")
    await pip.type("y", "Play again")
    assert await graded.get() is not None
