"""The server seldom collects garbage, so a call must free itself."""

import asyncio
import gc

import pytest

from door.screens.visit import Visit
from tests.support.caller import F2, F5
from tests.support.tour import step


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def visits(venue):
    return sum(type(each) is Visit and each.hall is venue.hall for each in gc.get_objects())


@pytest.mark.parametrize(
    ("keys", "prompt"),
    [
        ("", "Pick a game"),
        ("y 12", "Roll which"),
        ("y ?y", "play on"),
        ("525 1\r", "Another bet"),
        ("6999\r", "Your bet"),
        (f"1{F5}", "Press Enter"),
        (F2, "demo"),
        ("lc15\r\r", "seven days"),
    ],
)
async def test_a_call_is_freed_as_it_ends(venue, no_collector, keys, prompt):
    caller = await venue.call()
    await step(caller, keys, prompt)
    assert visits(venue) == 1
    await caller.hang_up()
    async with asyncio.timeout(10):
        while visits(venue):
            await asyncio.sleep(0.05)
