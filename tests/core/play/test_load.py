"""What a busy hall gives up, and what it never does."""

import pytest

from door.core.hall.busy import BusyMeter
from door.core.play.reviews import reviewed
from door.ui.input.timekeeper import Timekeeper


@pytest.fixture
def crowded(monkeypatch):
    return lambda: monkeypatch.setattr(BusyMeter, "busy", True)


def test_a_hall_is_busy_only_while_moves_come_fast(monkeypatch):
    load, now = BusyMeter(), 100.0
    monkeypatch.setattr("door.core.hall.busy.time.monotonic", lambda: now)
    for rate, busy in ((10, False), (100, True), (10, False), (100, True)):
        for _ in range(3 * rate):
            now += 1 / rate
            load.count_move()
        assert load.busy == busy
    now += 3
    assert not load.busy


async def test_a_busy_hall_drops_the_frames_and_keeps_the_result(hall, crowded):
    pip = await hall.call(quick=False)
    await pip.type("9", "Your bet")
    await pip.settle("500:$")
    crowded()
    start = len(pip.raw)
    hall.dice.line_up("444")
    await pip.type("1 4\r", r"You win \$3")
    await pip.settle("500:$")
    assert len(pip.raw) - start < 1500 and await hall.bankroll() == 1003


async def test_in_a_busy_hall_the_minutes_wait_for_a_page_or_a_pause(hall, crowded, monkeypatch):
    monkeypatch.setattr(Timekeeper, "next_check", lambda self, now, last_key_at: now + 0.01)
    pip = await hall.call()
    await pip.type("9", "Your bet")
    crowded()
    monkeypatch.setattr("door.call.waiting._PLAYING", 3600)
    monkeypatch.setattr(Timekeeper, "minutes_left", lambda self, now: 77)
    for key in "123":
        await pip.type(key)
        await pip.settle(f"{key}$")
    assert "240 min" in pip.lines[0]
    monkeypatch.setattr("door.call.waiting._PLAYING", 0)
    await pip.see("77 min")


async def test_a_round_is_reviewed_once_however_often_it_is_asked_for(hall):
    table = await hall.tables.open(await hall.tables.caller(), "poker")
    await hall.tables.finish(table)
    record = table.record()
    mine = await reviewed(record, 0)
    assert await reviewed(record, 0) is mine
    assert (await reviewed(record, 1)).result == -mine.result
    assert await reviewed(record, 1) is not mine
