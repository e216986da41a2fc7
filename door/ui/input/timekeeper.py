"""A call's two clocks: the time that is left, and the time since the last key."""

import math

from door.base.config import Config
from door.base.errors import CallEnded, TimeIsUp, WasIdle

_WARN_AT = 120  # seconds left
_HURRY_AT = 30  # seconds left to sign in


class Timekeeper:
    def __init__(self, config: Config) -> None:
        self._idle_limit = config.time.idle_seconds
        self._idle_warning = min(config.time.idle_warning_seconds, self._idle_limit / 2)
        self._ends_at: float | None = None
        self._warned_of_time = False
        self._sign_in_by: float | None = None
        self._warned_of_sign_in = False
        self.is_idle = False

    @property
    def is_warning(self) -> bool:
        """Whether the caller is about to be dropped unless they act."""
        return self.is_idle or (self._warned_of_sign_in and self._sign_in_by is not None)

    def limit_sign_in(self, seconds: float, now: float) -> None:
        self._sign_in_by = now + seconds

    def signed_in(self) -> None:
        self._sign_in_by = None

    def stir(self) -> None:
        """A key has come."""
        self.is_idle = False

    def limit(self, seconds: float, now: float) -> None:
        """The shortest limit given is the one that holds."""
        self._ends_at = min(now + seconds, self._ends_at or math.inf)

    def minutes_left(self, now: float) -> int | None:
        return None if self._ends_at is None else max(0, math.ceil((self._ends_at - now) / 60))

    def check(self, now: float, last_key_at: float) -> str:
        """Raises CallEnded if time is up; otherwise returns any warning that has fallen due."""
        left = (self._ends_at or math.inf) - now
        idle_left = last_key_at + self._idle_limit - now
        if left <= 0:
            raise TimeIsUp("Your time is up.")
        if idle_left <= 0:
            raise WasIdle("You were idle too long, so this call is over.")
        if self._sign_in_by and now >= self._sign_in_by:
            raise CallEnded("That took too long: the time to sign in is up. Please call again.")
        if idle_left <= self._idle_warning and not self.is_idle:
            self.is_idle = True
            return f"Still there? Press anything within {math.ceil(idle_left)} seconds to stay."
        if self._sign_in_by and self._sign_in_by - now <= _HURRY_AT and not self._warned_of_sign_in:
            self._warned_of_sign_in = True
            return f"Please sign in within {math.ceil(self._sign_in_by - now)} seconds."
        if left <= _WARN_AT and not self._warned_of_time:
            self._warned_of_time = True
            return "Two minutes left, at most."
        return ""

    def next_check(self, now: float, last_key_at: float) -> float:
        """A key only ever puts these moments off, so none needs a timer to be reset."""
        idle_at = last_key_at + self._idle_limit
        moments = [idle_at - self._idle_warning, idle_at]
        if self._sign_in_by:
            moments += [self._sign_in_by - _HURRY_AT, self._sign_in_by]
        if self._ends_at is not None:
            moments.append(now + ((self._ends_at - now) % 60 or 60))  # the minutes change
        return min(moment for moment in moments if moment > now)
