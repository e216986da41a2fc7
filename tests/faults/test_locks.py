import asyncio

import apsw
import pytest

from door.base.errors import StoreFailure
from door.core import calendar
from door.core.accounts import calls
from door.db import batches, connect
from tests.support.caller import F3
from tests.support.faults.lockout import lock_out


@pytest.fixture(autouse=True)
def frequent_housekeeping(monkeypatch):
    monkeypatch.setattr("door.core.hall.hall._HOUSEKEEPING_SECONDS", 0.1)


@pytest.fixture
def other(hall):
    """Another program's connection."""
    db = apsw.Connection(str(hall.database))
    db.set_busy_timeout(10_000)
    yield db
    db.close()


async def test_a_long_lock_costs_nobody_their_call_or_their_money(tmp_path):
    timings = await lock_out(tmp_path, 0)
    assert len(timings["a caller is told that a bet did not happen"]) == 2


async def test_a_short_lock_only_delays_a_bet(hall, other):
    caller = await hall.call()
    hall.dice.line_up("23")
    await caller.open("underover")
    other.execute("BEGIN IMMEDIATE")
    caller.send("400 u\r")
    await caller.see("records are busy")
    assert "You win" not in caller.text
    other.execute("ROLLBACK")
    await caller.see(r"You win \$400")
    assert await hall.bankroll() == 1400


@pytest.mark.parametrize(
    ("key", "prompt"), [("s", "Enter"), ("l", "Your choice"), ("d", "any key")]
)
async def test_a_screen_that_only_looks_does_not_wait(hall, other, monkeypatch, key, prompt):
    for module in (connect, batches):
        monkeypatch.setattr(module, "LOCK_WAIT", 3600)
    caller = await hall.call()
    other.execute("BEGIN IMMEDIATE")
    caller.send(key)
    await caller.asked(prompt)


async def test_a_day_that_cannot_be_turned_ends_no_call(hall, other, monkeypatch):
    caller = await hall.call()
    monkeypatch.setattr(batches, "LOCK_WAIT", 0.05)
    other.execute("BEGIN IMMEDIATE")
    hall.clock.advance(1)
    for key, prompt in (("s", "Enter"), ("l", "Your choice"), ("d", "any key")):
        caller.send(key)
        await caller.asked(prompt)
        await caller.type(F3, "Pick a game")


async def test_a_call_whose_end_was_not_written_does_not_stay_on(hall, other, monkeypatch):
    gone, _ = await hall.call("Gone"), await hall.call("Here")
    monkeypatch.setattr(batches, "LOCK_WAIT", 0.05)
    other.execute("BEGIN IMMEDIATE")
    await gone.leave()
    await gone.dropped()
    with pytest.raises(StoreFailure):
        await hall.store.write(calendar.catch_up)
    other.execute("ROLLBACK")
    hall.clock.advance(seconds=60)
    async with asyncio.timeout(20):
        while len(on := await hall.store.read(calls.present)) > 1:
            await asyncio.sleep(0.05)
    assert [each.name for each in on] == ["Here"]
