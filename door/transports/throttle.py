"""The limit on keys a second, for terminals and browsers alike."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from time import monotonic

from door.base.allowance import Allowance
from door.base.config import Limits
from door.base.log import SPARINGLY

log = logging.getLogger(__name__)

SLICE = 256  # the most input that one caller has handled before the others get a turn
_BURSTS_HELD = 8  # a caller this far ahead of the rate is flooding, not pasting


class Throttle:
    """Input past the rate waits here, not in the system, where it would hide a hang-up."""

    def __init__(self, limits: Limits) -> None:
        burst, rate = limits.input_burst_bytes, limits.input_bytes_per_second
        self._allowance, self._longest_wait = Allowance(burst, rate), _BURSTS_HELD * burst / rate
        self._waiting: deque[tuple[float, int, Callable[[], None]]] = deque()  # by when each is due
        self._timer: asyncio.TimerHandle | None = None
        self._is_open = False

    def open(self) -> None:
        """Until now, everything has waited."""
        self._is_open = True
        if self._timer:
            self._timer.cancel()
        self._deliver_what_is_due()

    def add(self, deliver: Callable[[], None], size: int) -> bool:
        """Call `deliver` in its turn. False for a flood, whose sender is to be dropped."""
        if (wait := self._allowance.spend(size)) > self._longest_wait:
            log.info("Dropped a caller for a flood of input", extra=SPARINGLY)
            return False
        self._waiting.append((monotonic() + wait, size, deliver))
        if self._timer is None:
            self._deliver_what_is_due()
        return True

    def forget_what_is_not_due(self) -> None:
        now = monotonic()
        self._waiting = deque(each for each in self._waiting if each[0] <= now)

    def end_with(self, deliver: Callable[[], None]) -> None:
        """Soon, after all that waits, which now goes without regard to the rate."""
        self._waiting = deque((0.0, size, act) for _, size, act in self._waiting)
        self._waiting.append((0.0, 0, deliver))
        self._go_on_in(0)

    def clear(self) -> None:
        self._waiting.clear()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _deliver_what_is_due(self) -> None:
        self._timer, delivered = None, 0
        while self._waiting and self._is_open and self._timer is None:
            due, size, deliver = self._waiting[0]
            if (wait := due - monotonic()) > 0:
                self._go_on_in(wait)
                return
            self._waiting.popleft()
            if (delivered := delivered + size) >= SLICE:
                self._go_on_in(0)
            deliver()

    def _go_on_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._deliver_what_is_due)
