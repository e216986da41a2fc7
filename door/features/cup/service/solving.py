"""The house's cards and the ratings for a tie: worked out between other work, and under no lock."""

import asyncio
import logging
from collections.abc import Callable, Generator

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY
from door.core.hall.chores import step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.round_state import Step
from door.core.store import Store
from door.features.cup.store import cards
from door.features.cup.store.cards import Card
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord
from engine.tables import DamagedTable

log = logging.getLogger(__name__)

BATCH = 8  # cards
_PATIENCE = 1.5  # seconds


class CupSolver:
    """One to a process. If two do the same work, only the first to write it counts."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._working = asyncio.Lock()
        self.chore = hall.chores.when_woken(self._catch_up, "The cup's results are put off")

    async def hurry(self) -> None:
        """For whoever is waiting. What there is no time for is done in the background."""
        try:
            async with asyncio.timeout(_PATIENCE):
                await self._catch_up()
        except (StoreFailure, TimeoutError):
            self.chore.wake()

    async def _catch_up(self) -> None:
        async with self._working:
            await solve_all(self._hall.store, self._hall.results_changed)


solver_of = one_per_hall(CupSolver)


async def solve_all(store: Store, on_solved: Callable[[], None] = lambda: None) -> None:
    while solved := await step_by_step(solving(await store.read(cards.wanted, BATCH))):
        await store.write(cards.keep_solved, solved)
        on_solved()


def solving(wanted: list[Card]) -> Generator[None, None, list[tuple[Card, Step | int]]]:
    """Yields after each move. Returns what `cards.keep_solved` takes."""
    solved = []
    for card in wanted:
        try:
            solved.append((card, (yield from _solving(card))))
        except DamagedTable as damage:  # the pair waits until it is repaired
            log.error("%s", damage, extra=SPARINGLY)
    return solved


def _solving(card: Card) -> Generator[None, None, Step | int]:
    from door.features.daily.service import house_card
    from engine.grade import grading

    at = card.at
    if at.record is None:
        assert at.level is not None
        return Step.of((yield from house_card(card.cup.dice(at.pair), at.level)))
    try:
        return (yield from grading(parse_record(at.record))).rating or 0
    except (MalformedRecord, IllegalRecord):
        return 0  # `sysop check` names it
