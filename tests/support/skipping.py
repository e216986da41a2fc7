"""A pytest plugin that moves the clock on to the next timer whenever a test has only to wait.

So `await asyncio.sleep(60)` takes no time, and every timer of the hall's fires in its order.
Otherwise the clock counts only this process's own work, so a busy machine puts no gap between two
keys. Sockets, threads and SQLite are real. No time is skipped while a thread is at work, and time
is real once the test has started a process, which keeps its own.

It is loaded before the product, whose modules keep the `monotonic` and `SimpleQueue` they import.
"""

import asyncio
import queue
import selectors
import subprocess
import threading
import time
from queue import SimpleQueue
from time import monotonic, process_time, sleep

import pytest

from tests.support.clock import SKIPPED

_GRACE = 0.001  # seconds of real waiting, for what is on its way through the loopback
_LONGEST_JOB = 1.0  # a thread that takes longer is waiting for something, perhaps for the clock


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


class _Monotonic:
    """Real time, or while the loop may skip, the processor's time and the waits that are added."""

    def __init__(self):
        self._reckoning = monotonic, 0.0  # in one piece, since threads read it

    def __call__(self):
        source, ahead = self._reckoning
        return source() + ahead

    def follow(self, source):
        if source is not self._reckoning[0]:
            self._reckoning = source, self() - source()

    def add_wait(self, seconds):
        source, ahead = self._reckoning
        if source is process_time:
            self._reckoning = source, ahead + seconds


_CLOCK = _Monotonic()


class _SkippingSelector(selectors.DefaultSelector):
    has_process = False  # whether this test has started one

    def __init__(self):
        super().__init__()
        self._older_threads = set(threading.enumerate())
        self._idle_at = monotonic()

    def select(self, timeout=None):
        # Asked first, so that the poll sees what the threads last did.
        is_idle = not self.has_process and self._threads_are_idle()
        if is_idle:
            self._idle_at = monotonic()
        if self.has_process or monotonic() - self._idle_at > _LONGEST_JOB:
            _CLOCK.follow(monotonic)
            return super().select(timeout)
        _CLOCK.follow(process_time)
        wait = _GRACE if timeout is None else min(timeout, _GRACE)
        ready = super().select(wait)
        if is_idle and timeout and not ready:
            _CLOCK.add_wait(timeout)
            SKIPPED.seconds += timeout - wait
        return ready

    def _threads_are_idle(self):
        threads = set(threading.enumerate()) - self._older_threads
        return all(hasattr(thread, "jobs") and not thread.jobs.unfinished for thread in threads)


class _SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        super().__init__(_SkippingSelector())

    def run_forever(self):
        try:
            super().run_forever()
        finally:
            _CLOCK.follow(monotonic)


class _Process(subprocess.Popen):
    def __init__(self, *arguments, **how):
        _SkippingSelector.has_process = True
        _CLOCK.follow(monotonic)
        super().__init__(*arguments, **how)


def _sleep(seconds):
    sleep(seconds)
    if threading.current_thread() is threading.main_thread():
        _CLOCK.add_wait(seconds)


time.monotonic, time.sleep = _CLOCK, _sleep
queue.SimpleQueue = _Jobs
subprocess.Popen = _Process


def pytest_asyncio_loop_factories():
    return {"skipping": _SkippingLoop}


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    _SkippingSelector.has_process = "chromium" in item.fixturenames  # which outlives its first test
