"""So much at once, and so much a second after that."""

from time import monotonic


class Allowance:
    __slots__ = ("_burst", "_counted", "_left", "_rate")

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = burst, monotonic()

    def left(self) -> float:
        """Less than nothing, if more has been spent than was earned."""
        now = monotonic()
        earned = (now - self._counted) * self._rate
        self._left, self._counted = min(self._left + earned, self._burst), now
        return self._left

    def spend(self, amount: float) -> float:
        """Returns the seconds until that much will have been earned, if it has not been yet."""
        self._left = self.left() - amount
        return 0.0 if self._left >= 0 else -self._left / self._rate
