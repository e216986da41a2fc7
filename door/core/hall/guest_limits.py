"""Limits on guests, who can shed a day's counts by calling again."""

from collections import Counter

from door.base.addresses import address_block
from door.base.config import Current
from door.base.errors import Refused


class GuestRounds:
    """Today's free rounds, by address."""

    def __init__(self, config: Current) -> None:
        self._config = config
        self._day = ""
        self._played: Counter[str] = Counter()

    async def count(self, day: str, address: str) -> None:
        """Or raise Refused."""
        if day > self._day:
            self._day, self._played = day, Counter()
        if most := self._config().limits.guest_free_rounds_per_address:
            if self._played[block := address_block(address)] >= most:
                raise Refused("Guests at your address have had today's free rounds.")
            self._played[block] += 1
