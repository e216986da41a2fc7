"""In a crowd the server works in beats, and every caller is still answered."""

import asyncio

import pytest

from door.server import pacing


@pytest.fixture
async def naps(hall, monkeypatch):
    await hall.serve()
    slept, sleep = [], pacing.time.sleep
    monkeypatch.setattr(
        pacing.time, "sleep", lambda seconds: (slept.append(seconds), sleep(seconds))
    )
    pacer = asyncio.create_task(pacing.keep_pace(lambda: True))
    yield slept
    pacer.cancel()


async def test_callers_are_answered_between_naps(hall, naps):
    caller = await hall.call()
    await caller.open("underover", "Your bet")
    result = await caller.bet(25, "u", r"You (win|lose) \$25")
    assert hall.query("SELECT bankroll FROM players") == [(1025 if result[1] == "win" else 975,)]
    assert any(naps)


async def test_there_is_no_nap_while_there_is_work(naps):
    await asyncio.sleep(0)
    before = len(naps)
    for _ in range(20):
        sum(range(50_000))
        await asyncio.sleep(0)
    assert len(naps) <= before + 1
