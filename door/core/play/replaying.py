"""Replaying a stored round a few steps at a time, so that a long one keeps nobody else waiting."""

import asyncio
from collections.abc import Iterator

from engine.record import parse_record
from engine.round import Round, steps

STEPS_AT_ONCE = 150  # about half a millisecond, and more than nearly any round has


async def in_slices(work: Iterator[None]) -> None:
    for done, _ in enumerate(work, 1):
        if done % STEPS_AT_ONCE == 0:
            await asyncio.sleep(0)


async def replayed(stored: str) -> Round:
    record = parse_record(stored)
    played = Round(record)
    await in_slices(steps(played, record))
    return played
