"""Collecting garbage on a schedule that suits thousands of callers.

A collection stops every caller, for a time that grows with the objects that it examines. Python's
own schedule examines all of them too often for a full hall, and may never do so in a quiet one.
Here the new objects are examined often, which is quick, and all of them only when it is due.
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
_MOST_GROWTH = 1.5  # of memory since the last full collection, before the next comes early


class Collector:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._plan_full_collection(last_pause=0)

    def step(self) -> None:
        began = self._clock()
        if began >= self._due_at or sys.getallocatedblocks() > self._most_blocks:
            gc.collect()
            self._plan_full_collection(last_pause=self._clock() - began)
        else:
            gc.collect(generation=1)

    def _plan_full_collection(self, last_pause: float) -> None:
        wait = min(max(last_pause / _SHARE_OF_TIME, _SHORTEST_WAIT), LONGEST_WAIT)
        self._due_at = self._clock() + wait
        self._most_blocks = sys.getallocatedblocks() * _MOST_GROWTH


@contextmanager
def collecting_garbage(clock: Callable[[], float] = monotonic) -> Iterator[None]:
    """Use this schedule in place of Python's, on the running event loop."""
    gc.collect()
    gc.freeze()  # what is loaded by now stays, and need not be examined again
    gc.disable()
    task = asyncio.create_task(_step_for_ever(Collector(clock)))
    try:
        yield
    finally:
        task.cancel()
        gc.unfreeze()
        gc.enable()


async def _step_for_ever(collector: Collector) -> None:
    while True:
        await asyncio.sleep(_STEP_SECONDS)
        collector.step()
