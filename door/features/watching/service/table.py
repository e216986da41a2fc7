"""One watcher's place in a reel. It has no round of its own, so it can give nothing away."""

from typing import Any

from msgspec.structs import replace

from door.core.hall.chance import Chance
from door.core.play.table import Table, Views
from door.core.rounds.series import Tally
from door.features.watching.store.tables import Facts
from engine.game import View
from engine.reel import Reel

_MOST_BEHIND = 20  # frames; a watcher who is further behind skips ahead


class WatchedTable(Table):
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
        """Only a match's last round moves any money."""
        in_series = self.facts.in_series
        return replace(view, net=0) if in_series and in_series.next_round else view
