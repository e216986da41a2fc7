"""Letting a page's messages through at a bounded rate."""

import asyncio
from collections import deque
from collections.abc import Callable
from time import monotonic

from door.base.allowance import Allowance


class Throttle:
    """What is past the allowance waits here, not in the system, where it would hide a hang-up."""

    def __init__(self, burst: float, rate: float) -> None:
        self._allowance, self._longest_wait = Allowance(burst, rate), burst / rate
        self._waiting: deque[tuple[float, Callable[[], None]]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, act: Callable[[], None], cost: int) -> bool:
        """Do it in its turn. False if a whole burst is waiting already, which is a flood."""
        if (wait := self._allowance.spend(cost)) > self._longest_wait:
            return False
        self._waiting.append((monotonic() + wait, act))
        if self._timer is None:
            self._do_what_is_due()
        return True

    def close(self) -> None:
        self._waiting.clear()
        if self._timer:
            self._timer.cancel()

    def _do_what_is_due(self) -> None:
        self._timer = None
        while self._waiting:
            if (wait := self._waiting[0][0] - monotonic()) > 0:
                self._timer = asyncio.get_running_loop().call_later(wait, self._do_what_is_due)
                return
            self._waiting.popleft()[1]()
