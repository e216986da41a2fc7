"""A pytest plugin that moves the clock on to the next timer whenever a test has only to wait.

So `await asyncio.sleep(60)` takes no time, and every timer of the hall's fires in its order.
Sockets, threads and SQLite are real. No time is skipped while a thread is at work, or once the test
has started a process, which would keep its own time.

It is loaded before the product, whose modules keep the `monotonic` and `SimpleQueue` they import.
"""

import asyncio
import queue
import selectors
import subprocess
import threading
import time
from queue import SimpleQueue
from time import monotonic

import pytest

from tests.support.clock import SKIPPED

_GRACE = 0.001  # seconds of real waiting, for what is on its way through the loopback


class _Jobs:
    """A `SimpleQueue` that counts a job as unfinished until its thread comes back for another."""

    def __init__(self):
        self._queue, self.unfinished = SimpleQueue(), []

    __class_getitem__ = SimpleQueue.__class_getitem__

    def put(self, job):
        self.unfinished.append(None)  # a list, since that needs no lock
        self._queue.put(job)

    def get(self, block=True, timeout=None):
        thread = threading.current_thread()
        if getattr(thread, "has_job", False):
            self.unfinished.pop()
        thread.jobs, thread.has_job = self, False
        job = self._queue.get(block, timeout)
        thread.has_job = True
        return job

    def get_nowait(self):
        return self.get(block=False)


class _SkippingSelector(selectors.DefaultSelector):
    has_process = False  # whether this test has started one

    def __init__(self):
        super().__init__()
        self._older_threads = set(threading.enumerate())

    def select(self, timeout=None):
        if timeout is None or timeout <= _GRACE or self.has_process:
            return super().select(timeout)
        may_skip = self._threads_are_idle()  # first, so that the poll sees what they last did
        ready = super().select(_GRACE)
        if may_skip and not ready:
            SKIPPED.seconds += timeout - _GRACE
        return ready

    def _threads_are_idle(self):
        threads = set(threading.enumerate()) - self._older_threads
        return all(hasattr(thread, "jobs") and not thread.jobs.unfinished for thread in threads)


class _Process(subprocess.Popen):
    def __init__(self, *arguments, **how):
        _SkippingSelector.has_process = True
        super().__init__(*arguments, **how)


time.monotonic = lambda: monotonic() + SKIPPED.seconds
queue.SimpleQueue = _Jobs
subprocess.Popen = _Process


def pytest_asyncio_loop_factories():
    return {"skipping": _skipping_loop}


def _skipping_loop():
    return asyncio.SelectorEventLoop(_SkippingSelector())


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _SkippingSelector.has_process = "chromium" in item.fixturenames  # which outlives its first test
