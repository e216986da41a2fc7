"""A disk that is full, for one process."""

import resource
from contextlib import contextmanager

import pytest

limits_others = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@contextmanager
def no_room(process, beyond):
    """The process can write nothing past this offset, in any file."""
    before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (beyond, before[1]))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)
