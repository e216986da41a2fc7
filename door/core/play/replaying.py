"""Replaying a stored round a few steps at a time, so that a long one keeps nobody else waiting."""

from door.core.hall.chores import step_by_step
from engine.record import parse_record
from engine.round import Round, steps

STEPS_AT_ONCE = 150  # about half a millisecond, and more than nearly any round has


async def replayed(stored: str) -> Round:
    record = parse_record(stored)
    played = Round(record)
    await step_by_step(steps(played, record), STEPS_AT_ONCE)
    return played
