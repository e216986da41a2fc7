"""Long work beside the calls: giving way to them, and what to do when it fails."""

import asyncio
import logging
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY

log = logging.getLogger(__name__)
T = TypeVar("T")


@contextmanager
def put_off_if_it_fails(words: str) -> Iterator[None]:
    """The work stays due, so a failure is only logged. Each form of `words` has its own ration."""
    try:
        yield
    except StoreFailure as failure:
        log.warning(words + ": %s", failure, extra=SPARINGLY)
    except Exception:
        log.exception(words, extra=SPARINGLY)


async def step_by_step(steps: Generator[None, None, T]) -> T:
    """Other callers are served between the steps."""
    while True:
        try:
            next(steps)
        except StopIteration as done:
            found: T = done.value
            return found
        await asyncio.sleep(0)
