"""Work beside the calls: when it is done, how it gives way to them, and what a failure does."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from door.base.errors import Problem, StoreFailure
from door.base.log import SPARINGLY
from door.base.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")
Work = Callable[[], Awaitable[None]]
Rest = float | Callable[[], float]  # seconds

_TOLD_AT_ONCE, _BETWEEN_TELLINGS = 10, 0.05  # so, 200 redraws a second at most


class Chore:
    """Work that is done soon after `wake`."""

    def __init__(self, work: Work, failure: str) -> None:
        self.due = asyncio.Event()
        self._work, self._failure = work, failure

    def wake(self) -> None:
        self.due.set()

    async def do_if_due(self) -> None:
        if self.due.is_set():
            self.due.clear()
            with _logging_failure(self._failure):
                await self._work()


class Chores:
    """A hall's background tasks, which end when it closes."""

    def __init__(self) -> None:
        self._tasks = Tasks()
        self._is_closing = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = self._tasks.start(work)
        if self._is_closing:
            task.cancel()

    def every(self, rest: Rest, work: Work) -> None:
        """If the store fails, the next time will do."""

        async def repeat() -> None:
            while True:
                await _sleep(rest)
                with _logging_failure("The hall's own work failed"), suppress(StoreFailure):
                    await work()

        self.start(repeat())

    def when_woken(self, work: Work, failure: str, settle: float = 0, rest: Rest = 0) -> Chore:
        """`settle` gathers a burst of wakings into one. `failure` is what the log then says."""
        chore = Chore(work, failure)

        async def repeat() -> None:
            while await chore.due.wait():
                await _sleep(settle)
                await chore.do_if_due()
                await _sleep(rest)

        self.start(repeat())
        return chore

    async def close(self) -> None:
        self._is_closing = True
        await self._tasks.finish()


async def _sleep(rest: Rest) -> None:
    await asyncio.sleep(rest() if callable(rest) else rest)


@contextmanager
def _logging_failure(words: str) -> Iterator[None]:
    """Each form of `words` has its own ration."""
    try:
        yield
    except Problem as problem:
        log.warning(words + ": %s", problem, extra=SPARINGLY)
    except Exception:
        log.exception(words, extra=SPARINGLY)


class Readers:
    """Those whose screens show something that is the same for all. Each change is an edition."""

    def __init__(self) -> None:
        self.edition = 0
        self._told: dict[Callable[[], None], int] = {}  # the edition that each has

    def __len__(self) -> int:
        return len(self._told)

    @contextmanager
    def including(self, redraw: Callable[[], None]) -> Iterator[None]:
        self._told[redraw] = self.edition
        try:
            yield
        finally:
            self._told.pop(redraw, None)

    async def tell(self) -> None:
        """Those who are behind, a few at a time, so that no crowd holds up the rest."""
        behind = [redraw for redraw, edition in self._told.items() if edition != self.edition]
        for count, redraw in enumerate(behind, 1):
            if redraw in self._told:
                self._told[redraw] = self.edition
                redraw()
            if count % _TOLD_AT_ONCE == 0:
                await asyncio.sleep(_BETWEEN_TELLINGS)


async def step_by_step(steps: Generator[None, None, T], at_once: int = 1) -> T:
    """Other callers are served between the steps."""
    while True:
        try:
            for _ in range(at_once):
                next(steps)
        except StopIteration as done:
            found: T = done.value
            return found
        await asyncio.sleep(0)
