"""Rounds as watchers go through them. The latest few that are finished are kept wound."""

import asyncio
from typing import Any

from msgspec import Struct

from door.base.errors import Refused
from door.core.chance import Chance
from door.core.hall.chores import step_by_step
from door.core.hall.hall import Hall, one_per_hall
from door.core.play.replaying import STEPS_AT_ONCE
from door.core.play.table import Table, Views
from door.core.rounds.series import Tally, unpaid_view
from door.db.tx import Tx
from door.features.watching.store import rounds as watching
from door.features.watching.store.rounds import Facts
from engine.game import View
from engine.record import MalformedRecord, parse_record
from engine.reel import Reel, RevealedReel
from engine.round import IllegalRecord

GONE = "That round is no longer there."
_WHY_NOT = {
    "lapsed": "That round lapsed with the season.",
    "void": "The sysop has voided that round.",
}
_MOST_BEHIND = 20  # frames; a watcher who is further behind skips ahead
_KEPT = 32


class Playback(Struct, frozen=True):
    facts: Facts
    reel: RevealedReel
    round_before: int | None  # in its series


class Playbacks:
    def __init__(self, hall: Hall) -> None:
        self._store = hall.store
        self._reels: dict[str, RevealedReel] = {}  # by record, the longest unused first
        self._winding = asyncio.Lock()

    async def of_round(self, viewer: int, round_id: int) -> Playback:
        """Raises Refused unless it is a round that they may see, and was played to its end."""
        facts, record, before = await self._store.read(_finished, viewer, round_id)
        return Playback(facts, await self.reel_of(record), before)

    async def reel_of(self, stored: str) -> RevealedReel:
        async with self._winding:
            reel = self._reels.pop(stored) if stored in self._reels else await _wound(stored)
            self._reels[stored] = reel
            if len(self._reels) > _KEPT:
                del self._reels[next(iter(self._reels))]
            return reel


playbacks_of = one_per_hall(Playbacks)


def _finished(tx: Tx, viewer: int, round_id: int) -> tuple[Facts, str, int | None]:
    row = watching.seen_by(tx, viewer, round_id)
    if row is None:
        raise Refused(GONE)
    if row.state != "done":
        raise Refused(why_not_shown(row.state) or "That round is still being played.")
    facts = watching.facts(tx, row)
    return (
        facts,
        row.record,
        watching.round_before(tx, facts.in_series) if facts.in_series else None,
    )


async def _wound(stored: str) -> RevealedReel:
    try:
        record = parse_record(stored)
        reel = RevealedReel(record)
        await step_by_step(reel.wind(record), STEPS_AT_ONCE)
    except (MalformedRecord, IllegalRecord):
        raise Refused(GONE) from None
    if not (reel and reel[-1].over):
        raise Refused(GONE)
    return reel


class WatchedTable(Table):
    """One watcher's frame of a reel. It has no round of its own, so it can give nothing away."""

    def __init__(self, facts: Facts, reel: Reel, frame: int, chance: Chance) -> None:
        super().__init__(facts.game, chance)
        self.facts = facts
        self.reel = reel
        self.frame = frame

    @property
    def last_frame(self) -> int:
        return len(self.reel) - 1

    @property
    def is_over(self) -> bool:
        return self.view().over

    @property
    def has_opponent(self) -> bool:
        return True

    @property
    def first(self) -> int | None:
        return self.reel.next_first()

    def view(self) -> View[Any]:
        return self._as_paid(self.reel[self.frame])

    def score(self, shown: View[Any]) -> Tally | None:
        """A round counts only once its end has been shown."""
        in_series = self.facts.in_series
        if in_series is None:
            return None
        return in_series.after if shown.over else in_series.before

    def go_to(self, frame: int) -> None:
        self.frame = max(0, min(frame, self.last_frame))

    def catch_up(self) -> Views:
        """The frames that have come since, to be shown in turn."""
        unseen = range(self.frame + 1, len(self.reel))[-_MOST_BEHIND:]
        self.frame = self.last_frame
        return [self._as_paid(self.reel[frame]) for frame in unseen]

    def _as_paid(self, view: View[Any]) -> View[Any]:
        """Only a series' last round moves any money."""
        in_series = self.facts.in_series
        if in_series and in_series.next_round:
            return unpaid_view(view)
        return view


def why_not_shown(state: str) -> str:
    """Empty for a round that is open or done."""
    return "" if state in ("open", "done") else _WHY_NOT.get(state, GONE)
