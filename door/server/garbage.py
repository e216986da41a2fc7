"""Collecting garbage on a schedule that suits thousands of callers.

A collection stops every caller, for a time that grows with the objects that it examines. Python's
own schedule examines all of them too often for a full hall, and may never do so in a quiet one.
Here new objects are examined while memory grows, which is quick, and all of them only when due.
In a crowd that would take a second, so it waits until the crowd has gone or memory has doubled.
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

_STEP_SECONDS = 0.25
_SHARE_OF_TIME = 0.001  # spent on full collections, within these bounds on the wait
_SHORTEST_WAIT = 5.0
LONGEST_WAIT = 300.0
_SOME_GROWTH = 1.05  # of memory past its peak, before new objects are examined
_MOST_GROWTH = 2  # of memory since the last full collection, before the next comes early


class Collector:
    def __init__(self, is_crowded: Callable[[], bool], clock: Callable[[], float]) -> None:
        self._is_crowded = is_crowded
        self._clock = clock
        self._due_at = 0.0
        self._finding_garbage = False  # among new objects, when they were last examined
        self._peak_blocks = self._most_blocks = 0  # memory, in the allocator's blocks
        self._collect_all()

    def step(self) -> None:
        blocks = sys.getallocatedblocks()
        is_due = self._clock() >= self._due_at and not self._is_crowded()
        if is_due or blocks > self._most_blocks:
            self._collect_all()
        elif self._finding_garbage or blocks > self._peak_blocks * _SOME_GROWTH:
            self._finding_garbage = gc.collect(generation=1) > 0
            self._peak_blocks = max(self._peak_blocks, sys.getallocatedblocks())
        else:
            # Makes the new objects old without examining them, so the next step stays short.
            gc.freeze()
            gc.unfreeze()

    def _collect_all(self) -> None:
        began = self._clock()
        gc.collect()
        ended = self._clock()
        wait = (ended - began) / _SHARE_OF_TIME
        self._due_at = ended + min(max(wait, _SHORTEST_WAIT), LONGEST_WAIT)
        self._peak_blocks = sys.getallocatedblocks()
        self._most_blocks = self._peak_blocks * _MOST_GROWTH


@contextmanager
def collecting_garbage(
    is_crowded: Callable[[], bool], clock: Callable[[], float] = monotonic
) -> Iterator[None]:
    """Use this schedule in place of Python's, on the running event loop."""
    task = asyncio.create_task(_step_for_ever(Collector(is_crowded, clock)))
    gc.disable()
    try:
        yield
    finally:
        task.cancel()
        gc.enable()


async def _step_for_ever(collector: Collector) -> None:
    while True:
        await asyncio.sleep(_STEP_SECONDS)
        collector.step()
