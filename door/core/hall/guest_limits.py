"""Limits on guests, who can shed a day's counts by calling again."""

from collections import Counter

from door.base.addresses import address_block
from door.base.config import Limits
from door.base.errors import Refused


class GuestRounds:
    """Today's free rounds, by address."""

    def __init__(self, limits: Limits) -> None:
        self._most = limits.guest_free_rounds_per_address
        self._day = ""
        self._played: Counter[str] = Counter()

    async def count(self, day: str, address: str) -> None:
        """Or raise Refused."""
        if day > self._day:
            self._day, self._played = day, Counter()
        if self._most:
            if self._played[block := address_block(address)] >= self._most:
                raise Refused("Guests at your address have had today's free rounds.")
            self._played[block] += 1
