"""Going over a round that has ended, without keeping other callers waiting."""

import asyncio
from collections import deque
from collections.abc import Collection

from door.core.hall.chores import step_by_step
from engine.record import Record
from engine.review import Review, review
from engine.second_opinion import Opinion, second_opinions

_reviews: deque[tuple[Record, int, Review]] = deque(maxlen=16)  # the latest, with their seats


async def opinions_of(record: Record, seat: int, unchosen: Collection[int]) -> list[Opinion]:
    """Old Hoot's, one at a time, so that other callers are served meanwhile."""
    found = []
    for opinion in second_opinions(record, seat):
        found.append(opinion)
        await asyncio.sleep(0)
    return [opinion for opinion in found if opinion.index not in unchosen]


async def reviewed(record: Record, seat: int, unchosen: Collection[int] = ()) -> Review:
    """Worked out once, and a little at a time, so that other callers are served meanwhile."""
    for known, known_seat, found in _reviews:
        if known is record and known_seat == seat:
            return found
    found = await step_by_step(review(record, seat, unchosen))
    _reviews.append((record, seat, found))
    return found
