"""Limits on guests, who can shed a day's counts by calling again."""

import logging
from collections import Counter

from door.base.addresses import address_block
from door.base.cache import Cached
from door.base.config import Limits
from door.base.errors import Refused
from door.base.log import SPARINGLY
from door.core.store import Store

log = logging.getLogger(__name__)

MEASURE_SECONDS = 1.0  # for which a store's size is taken to stand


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


class GuestRoom:
    """The size of the guests' stores."""

    def __init__(self, limits: Limits) -> None:
        self._most = limits.guest_store_bytes
        self._sizes: dict[Store, Cached[int]] = {}  # in bytes

    async def require(self, store: Store) -> None:
        """Raises Refused if there is none for a new round."""
        if store not in self._sizes:
            self._sizes[store] = Cached(lambda: store.read(lambda tx: tx.bytes_used))
        if await self._sizes[store].get(MEASURE_SECONDS) >= self._most:
            log.warning("Guests' new rounds are refused: limits.guest_store_bytes", extra=SPARINGLY)
            raise Refused("The hall has no room for more guests' rounds. Sign up to play on.")
