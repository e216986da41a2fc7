"""The time that a test's hall believes in."""

import time
from types import SimpleNamespace

DAY = 86400
# Noons in UTC, far from any turn of the calendar.
MARCH_10_2027 = 1_804_680_000
MARCH_10_2030 = 1_899_374_400
SKIPPED = SimpleNamespace(seconds=0.0)  # so far in this process, by tests/support/skipping.py


class Clock:
    """Starts at `now`, or else at the real time, and runs on unless it is `stopped`."""

    def __init__(self, now=None, *, stopped=False):
        self._stopped, self._ahead = stopped, 0
        self.now = time.time() if now is None else now

    def __call__(self):
        return self.now

    @property
    def now(self):
        return self._elapsed() + self._ahead

    @now.setter
    def now(self, now):
        self._ahead = now - self._elapsed()

    def advance(self, days=0, *, seconds=0):
        self._ahead += days * DAY + seconds

    def _elapsed(self):
        return 0 if self._stopped else time.time() + SKIPPED.seconds
