"""Working in beats while the hall is crowded.

Taken one at a time, each key pays for waking the process, for a cold cache and for a sync of its
own. A crowded server therefore sleeps out the rest of each beat once it has nothing left to do, and
then takes all that has gathered together. A move is answered in the beat after its own.

It stops once workers have calls: turns at the write lock would then cost whole beats.
"""

import asyncio
import time
from collections.abc import Callable

_BEAT = 0.012  # seconds
_IDLE_TURN = 0.00005  # a turn of the event loop this short has had nothing else to run
_LOOK_AGAIN = 0.25


async def keep_pace(is_worthwhile: Callable[[], bool]) -> None:
    while True:
        if is_worthwhile():
            ends = time.perf_counter() + _BEAT
            await _until_idle()
            time.sleep(max(0, ends - time.perf_counter()))
        else:
            await asyncio.sleep(_LOOK_AGAIN)


async def _until_idle() -> None:
    idle_turns = 0
    while idle_turns < 2:  # what one turn hears is only run in the next
        began = time.perf_counter()
        await asyncio.sleep(0)
        idle_turns = idle_turns + 1 if time.perf_counter() - began < _IDLE_TURN else 0
