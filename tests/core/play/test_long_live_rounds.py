"""However long a round between callers is, it never holds up the event loop."""

import asyncio

import pytest
from msgspec.structs import replace

from door.core.play.replaying import STEPS_AT_ONCE
from engine.record import dump_record
from engine.round import Round
from tests.support.long_rounds import LONG_ROUNDS

REDEALS = 1000


@pytest.fixture
def work(monkeypatch):
    """The name of each roll, move and view of any round."""
    done = []

    def count(name):
        method = getattr(Round, name)
        monkeypatch.setattr(Round, name, lambda *given: done.append(name) or method(*given))

    for name in ("roll", "move", "view"):
        count(name)
    return done


@pytest.fixture
async def long_round(hall):
    pip, zed = await hall.tables.caller(), await hall.tables.caller("Zed")
    round_id = await hall.tables.sit_down(pip, zed, stake=1)
    record = dump_record(replace(LONG_ROUNDS["redeals"](REDEALS), live=True))
    await hall.store.write(lambda tx: tx.run("UPDATE rounds SET record = ?, turn = 0", record))
    return pip, zed, round_id


async def test_sitting_down_lets_others_in_between(hall, long_round, work):
    pip, _, round_id = long_round
    sitting, longest = asyncio.create_task(hall.tables.seat(pip, round_id)), 0
    while not sitting.done():
        before = len(work)
        await asyncio.sleep(0)
        longest = max(longest, len(work) - before)
    assert len(sitting.result().played.moves) == 1 + REDEALS
    assert longest <= STEPS_AT_ONCE and "view" not in work


async def test_the_other_seats_move_is_all_that_is_replayed(hall, long_round, work):
    pip, zed, round_id = long_round
    mine, theirs = await hall.tables.seat(pip, round_id), await hall.tables.seat(zed, round_id)
    await mine.play("stand")
    work.clear()
    (view,) = await theirs.catch_up()
    assert work == ["move", "view"] and view.events[-1].kind == "stand"
