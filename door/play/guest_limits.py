"""Limits on guests, who can shed a day's counts by calling again."""

import logging
from collections import Counter
from time import monotonic

from door.addresses import address_block
from door.config import Limits
from door.errors import Refused
from door.log import SPARINGLY
from door.store.store import Store

log = logging.getLogger(__name__)

MEASURE_SECONDS = 1.0  # for which a store's size is taken to stand


class GuestLimits:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._day = ""
        self._free_rounds: Counter[str] = Counter()  # today's, by address
        self._sizes: dict[Store, tuple[float, int]] = {}  # when each was measured, and its bytes

    async def admit_round(self, store: Store, address: str, is_free: bool) -> None:
        """Count a guest's new round, or raise Refused."""
        if await self._size(store) >= self._limits.guest_store_bytes:
            log.warning("Guests' new rounds are refused: limits.guest_store_bytes", extra=SPARINGLY)
            raise Refused("The hall has no room for more guests' rounds. Sign up to play on.")
        block, most = address_block(address), self._limits.guest_free_rounds_per_address
        if is_free and most:
            if self._free_rounds[block] >= most:
                raise Refused("Guests at your address have had today's free rounds.")
            self._free_rounds[block] += 1

    async def _size(self, store: Store) -> int:
        if store not in self._sizes or monotonic() - self._sizes[store][0] >= MEASURE_SECONDS:
            day, size = await store.read(lambda tx: (tx.today, tx.bytes_used))
            self._sizes[store] = monotonic(), size
            if day != self._day:
                self._day, self._free_rounds = day, Counter()
        return self._sizes[store][1]
