"""Counting what each address or name has done lately, for the limits on it."""

from collections import OrderedDict, deque
from collections.abc import Callable
from time import monotonic

_MOST_KEYS = 20_000


class RecentCounts:
    """How often each key was added in the last `seconds`. The stalest keys are forgotten."""

    def __init__(self, seconds: float, clock: Callable[[], float] = monotonic) -> None:
        self._seconds, self._clock = seconds, clock
        self._times: OrderedDict[str, deque[float]] = OrderedDict()

    def count(self, key: str) -> int:
        times = self._times.get(key, deque())
        while times and times[0] < self._clock() - self._seconds:
            times.popleft()
        return len(times)

    def add(self, key: str) -> None:
        self._times.setdefault(key, deque()).append(self._clock())
        self._times.move_to_end(key)
        if len(self._times) > _MOST_KEYS:
            self._times.popitem(last=False)

    def take_back(self, key: str) -> None:
        if times := self._times.get(key):
            times.pop()
