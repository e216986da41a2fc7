"""So much at once, and so much a second after that."""

from time import monotonic


class Allowance:
    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = burst, monotonic()

    def spend(self, amount: float) -> float:
        """Returns the seconds until that much will have been earned, if it has not been yet."""
        now = monotonic()
        earned = (now - self._counted) * self._rate
        self._left, self._counted = min(self._left + earned, self._burst) - amount, now
        return max(0.0, -self._left / self._rate)
