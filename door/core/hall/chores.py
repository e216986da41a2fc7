"""What the background work on results does when it fails."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from door.base.errors import StoreFailure
from door.base.log import SPARINGLY

log = logging.getLogger(__name__)


@contextmanager
def put_off_if_it_fails(words: str) -> Iterator[None]:
    """The work stays due, so a failure is only logged. Each form of `words` has its own ration."""
    try:
        yield
    except StoreFailure as failure:
        log.warning(words + ": %s", failure, extra=SPARINGLY)
    except Exception:
        log.exception(words, extra=SPARINGLY)
