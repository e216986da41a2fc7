"""Under the server's schedule for collecting garbage, reference cycles do no harm."""

import asyncio
import gc
import sys
import weakref

import pytest

from door.server.garbage import LONGEST_WAIT, Collector, collecting_garbage
from door.ui.terminal_console import TerminalConsole
from tests.support.caller import F2, F5
from tests.support.clock import Clock
from tests.support.links import until
from tests.support.tour import step


class Cycle:
    def __init__(self, holding=None):
        self.itself, self.holding = self, holding


def abandon_old_cycle(holding=None):
    """It has outlived a collection, as any call does, so only a full one will find it."""
    cycle = Cycle(holding)
    gc.collect()
    return weakref.ref(cycle)


def blocks(count):
    return [object() for _ in range(count)]


def consoles(but=()):
    return [each for each in gc.get_objects() if type(each) is TerminalConsole and each not in but]


@pytest.fixture
async def collector_clock():
    with collecting_garbage(lambda: False, collector_clock := Clock(0, stopped=True)):
        yield collector_clock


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
async def test_an_ended_call_is_freed(hall, collector_clock, keys, prompt):
    earlier = consoles()
    caller = await hall.call()
    await step(caller, keys, prompt)
    assert len(consoles(but=earlier)) == 1
    abandon_old_cycle(holding=consoles(but=earlier))
    await caller.hang_up()
    async with asyncio.timeout(10):
        while consoles(but=earlier):
            collector_clock.now += LONGEST_WAIT
            await asyncio.sleep(0.05)


@pytest.mark.parametrize(("keys", "prompt"), [("", "Pick a game"), ("y 12", "Roll which")])
async def test_an_ended_call_is_freed_with_no_collection(hall, keys, prompt):
    earlier = consoles()
    caller = await hall.call()
    await step(caller, keys, prompt)
    console = weakref.ref(*consoles(but=earlier))
    gc.disable()
    try:
        await caller.hang_up()
        await until(lambda: console() is None)
    finally:
        gc.enable()


def test_a_crowd_puts_off_a_full_collection():
    crowded, clock = True, Clock(0, stopped=True)
    collector = Collector(lambda: crowded, clock)
    old = abandon_old_cycle()
    clock.now += LONGEST_WAIT
    collector.step()
    assert old() is not None
    crowded = False
    collector.step()
    assert old() is None


async def test_new_cycles_are_freed_without_a_full_collection(collector_clock):
    old, new = abandon_old_cycle(), weakref.ref(Cycle(blocks(sys.getallocatedblocks() // 10)))
    await until(lambda: new() is None)
    assert old() is not None


async def test_growth_brings_a_full_collection_early(collector_clock):
    old = abandon_old_cycle(holding=blocks(2 * sys.getallocatedblocks()))
    await until(lambda: old() is None)
