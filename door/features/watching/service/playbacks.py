"""Finished rounds between callers, with all their dice. The latest few are kept wound."""

import asyncio

from msgspec import Struct

from door.base.errors import Refused
from door.core.play.replaying import in_slices
from door.core.store import Store
from door.db.tx import Tx
from door.features.watching.service.feeds import GONE, why_not_shown
from door.features.watching.store import tables
from door.features.watching.store.tables import Facts
from engine.record import MalformedRecord, parse_record
from engine.reel import RevealedReel
from engine.round import IllegalRecord

_KEPT = 32


class Playback(Struct, frozen=True):
    facts: Facts
    reel: RevealedReel
    round_before: int | None  # in its match


class Playbacks:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._reels: dict[str, RevealedReel] = {}  # by record, the longest unused first
        self._winding = asyncio.Lock()

    async def of_round(self, round_id: int) -> Playback:
        """Raises Refused unless it is a round between callers that was played to its end."""
        facts, record, before = await self._store.read(_finished, round_id)
        return Playback(facts, await self.reel_of(record), before)

    async def reel_of(self, stored: str) -> RevealedReel:
        async with self._winding:
            reel = self._reels.pop(stored) if stored in self._reels else await _wound(stored)
            self._reels[stored] = reel
            if len(self._reels) > _KEPT:
                del self._reels[next(iter(self._reels))]
            return reel


def _finished(tx: Tx, round_id: int) -> tuple[Facts, str, int | None]:
    row = tables.begun(tx, round_id)
    if row is None:
        raise Refused(GONE)
    if row.state != "done":
        raise Refused(why_not_shown(row.state) or "That round is still being played.")
    facts = tables.facts(tx, row)
    return facts, row.record, tables.round_before(tx, facts.in_series) if facts.in_series else None


async def _wound(stored: str) -> RevealedReel:
    try:
        record = parse_record(stored)
        reel = RevealedReel(record)
        await in_slices(reel.wind(record))
    except (MalformedRecord, IllegalRecord):
        raise Refused(GONE) from None
    if not (reel and reel[-1].over):
        raise Refused(GONE)
    return reel
