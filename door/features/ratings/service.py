"""Grading rounds a moment after they are played, a move at a time, between other callers' work."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY
from door.core.hall.chores import step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.hall.player import Player
from door.core.store import Store
from door.features.ratings.store import grades, queue, results
from door.features.ratings.store.grades import Waiting
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, restore
from engine.tables import DamagedTable

if TYPE_CHECKING:
    from engine.grade import Grade

log = logging.getLogger(__name__)

_BATCH = 20  # rounds
_SETTLE = 0.5  # seconds: lets the result be shown first, and gathers a burst of them
_REST_WHEN_BUSY = 10.0  # after each batch
_PATIENCE = 1.5  # for whoever waits on grades: they go on without, if the database is locked


class Grader:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._chore = hall.chores.when_woken(self._catch_up, "Grading is put off", _SETTLE)
        self._has_had_play = False

    def wake(self) -> None:
        self._has_had_play = True
        self._chore.wake()

    async def _catch_up(self) -> None:
        after = 0
        while after := await grade_batch(self._hall.store, after):
            self._hall.results_changed()
            if self._hall.meter.busy:
                await asyncio.sleep(_REST_WHEN_BUSY)

    async def flush(self) -> None:
        """As the process ends. What there is no time for is left to the next."""
        if self._has_had_play:
            with suppress(StoreFailure, TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    await self._hall.store.written()  # the ends of the last calls
                    await self._catch_up()


grader_of = one_per_hall(Grader)


async def grade_batch(store: Store, after: int) -> int:
    """Some of the rounds that are due, after that one. Returns the last, or 0 if none is."""
    batch = await store.read(queue.due, after, _BATCH)
    await _grade_rounds(store, batch)
    return batch[-1] if batch else 0


async def grade_player(player: Player) -> None:
    """So that a screen shows what their latest rounds, and any left open, have done."""
    store, due = player.store, []
    with suppress(StoreFailure, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            due = await store.read(queue.due_for, player.id, 10 * _BATCH)
            await _grade_rounds(store, due)
    if due:
        player.hall.results_changed()


async def grade_now(store: Store, round_ids: list[int]) -> None:
    """For a screen that is about to rank them."""
    with suppress(StoreFailure, TimeoutError):
        async with asyncio.timeout(_PATIENCE):
            await _grade_rounds(store, round_ids)


async def _grade_rounds(store: Store, round_ids: list[int]) -> None:
    for start in range(0, len(round_ids), _BATCH):
        marked = []
        for round_id in round_ids[start : start + _BATCH]:
            if waiting := await store.read(grades.waiting, round_id):
                try:
                    marked.append((waiting, *await marks_of(waiting)))
                except DamagedTable as damage:  # the round waits until it is repaired
                    log.error("%s", damage, extra=SPARINGLY)
        await asyncio.gather(*(store.write(grades.keep, *each) for each in marked))


async def marks_of(waiting: Waiting) -> "tuple[Grade | None, results.Places | None]":
    """The grade of a round that is rated by its choices, or else its places."""
    row = waiting.row
    try:
        record = parse_record(row.record)
        if not waiting.is_by_choices:
            return None, results.places_in(row, restore(record))
        if waiting.hints is None or row.state == "void":
            return None, None
        from engine.grade import grading

        left_unmade = [len(record.moves)] if row.state == "lapsed" else []
        return await step_by_step(grading(record, 0, [*waiting.hints, *left_unmade])), None
    except (MalformedRecord, IllegalRecord):
        return None, None  # `sysop check` names it
