"""The door to the high scores, and who has passed a player on them."""

from collections.abc import Sequence

from door.base.text import FitName, counted, ordinal
from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Line
from door.core.hall.hall import Hall
from door.db.tx import Tx
from door.features.scores.service import rankings_of, score_board_of
from door.features.scores.store import rankings
from door.features.scores.store.rankings import Passing
from door.ui.parts.menu import Room

_TOO_LONG = 1000  # a rank that leaves a door no room for more


class ScoresEntry(Entry):
    key, order = "s", 80
    heading = "Scores"
    room, room_title, short_title = "scores", "the scores", "scores"
    help_line = 50, "The high scores open on an index, with your place in every list."
    addresses = ("high-scores",)
    preview = Preview("High scores", "Who leads the hall this season.")
    _passings: Sequence[Passing] = ()

    async def open(self, call: Call, address: str = "") -> None:
        from door.features.scores.screens.index import show_scores

        await show_scores(call, address)

    async def open_at(self, call: Call, path: list[str]) -> None:
        await self.open(call, "/".join(path))

    @classmethod
    async def preview_of(cls, hall: Hall, path: list[str], asker: str) -> Preview | None:
        lists = await score_board_of(hall).for_strangers()
        listed = next((each for each in lists if [each.key] == path[1:2]), None)
        if listed is None:
            return cls.preview
        leaders = "; ".join(f"{line.name}, {line.shown}" for line in listed.lines[:3])
        return Preview(listed.title, f"{leaders}." if leaders else listed.when_empty)

    def sign(self) -> Room:
        player = self.player
        if player.is_guest:
            return Room(self.key, "Scores", "who leads")
        rank = rankings_of(player.hall).latest.rich.rank(player.id, player.bankroll)
        if rank == 1:
            return Room(self.key, "Scores", "none richer", say="nobody is richer than you")
        place = ordinal(rank)
        note = f"{place} richest" if rank < _TOO_LONG else place
        return Room(self.key, "Scores", note, say=f"you are {place} on the rich list")

    def read_changes(self, tx: Tx) -> None:
        player, latest = self.player, rankings_of(self.player.hall).latest
        self._passings = rankings.passings(tx, latest, player.id, player.bankroll)

    def changes(self) -> list[Line]:
        passed = [_told(passing, self.player.fit_name) for passing in self._passings]
        if len(passed) > 2:
            passed[1:] = [f"You were passed on {len(passed) - 1} more lists."]
        return list(zip((40, 60), passed, strict=False))

    @staticmethod
    def keep_mark(tx: Tx, hall: Hall, player: int) -> None:
        rankings.keep_marks(tx, rankings_of(hall).within(tx), player)


def _told(passing: Passing, fit_name: FitName) -> str:
    names = [fit_name(name) for name in passing.names[:2]]
    if not names:
        who = counted(passing.count, "player")
    elif passing.count > len(names):
        who = f"{names[0]} and {passing.count - 1:,} more"
    else:
        who = " and ".join(names)
    return f"{who} passed you on {passing.title}."
