"""Working in beats while the hall is crowded.

Taken one at a time, each key pays for waking the process, for a cold cache and for a sync of its
own. A crowded server therefore sleeps out the rest of each beat once it has nothing left to do, and
then takes all that has gathered together. A move is answered in the beat after its own.
"""

import asyncio
import time

from door.play.hall import Hall

_BEAT = 0.012  # seconds
_IDLE_TURN = 0.00005  # a turn of the event loop this short has had nothing else to run
_LOOK_AGAIN = 0.25


async def keep_pace(hall: Hall) -> None:
    while True:
        if hall.is_crowded:
            await _beat(hall)
        else:
            await asyncio.sleep(_LOOK_AGAIN)


async def _beat(hall: Hall) -> None:
    ends = time.perf_counter() + _BEAT
    await _until_idle()
    # Another process lets go of the lock within milliseconds, and that turn must not be slept away.
    while hall.store.is_locked_out and time.perf_counter() < ends:
        await asyncio.sleep(0.001)
        await _until_idle()
    time.sleep(max(0, ends - time.perf_counter()))


async def _until_idle() -> None:
    idle_turns = 0
    while idle_turns < 2:  # what one turn hears is only run in the next
        began = time.perf_counter()
        await asyncio.sleep(0)
        idle_turns = idle_turns + 1 if time.perf_counter() - began < _IDLE_TURN else 0
