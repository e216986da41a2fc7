"""The cup's door, and how a player's last pair came out."""

from functools import partial

from door.base.text import FitName
from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Line, Suggestion, Urgency
from door.core.hall.hall import Hall
from door.db.tx import Tx
from door.features.cup.service.solving import solver_of
from door.features.cup.store import cards, summary
from door.features.cup.store.summary import CupResult
from door.ui.parts.menu import Room


class CupEntry(Entry):
    key, order = "c", 20
    heading = "Today"
    room, room_title, short_title = "cup", "the cup", "cup"
    addresses = ("cup",)
    preview = Preview("The weekly cup", "A knockout on shared dice. Play your card when you like.")
    help_line = 30, "The cup is a weekly knockout. Nobody need be on at the same time."
    _result: CupResult | None = None

    async def open(self, call: Call, *, at_table: bool = False) -> None:
        from door.features.cup.screens.room import visit_cup

        await visit_cup(call, at_table=at_table)

    async def open_at(self, call: Call, path: list[str]) -> None:
        await self.open(call, at_table=path[1:] == ["card"])

    def read(self, tx: Tx) -> None:
        self._card = summary.waiting_for(tx, self.player.id)
        self._has_played = summary.has_played(tx, self.player.id)
        self._may_enter = not self.player.is_guest and summary.invites(tx, self.player.id)

    def sign(self) -> Room:
        door = partial(Room, self.key, "Cup")
        if self._card:
            return door("your card", say=f"play your {self._card}", waiting=True)
        if self._may_enter:
            return door("enter now", say="enter now")
        return door("every week" if self.player.hall.config.offers_cup else "closed")

    def suggestion(self) -> Suggestion | None:
        if not self._card:
            return None
        sentence = f"Play your {self._card}."
        return Suggestion(Urgency.DUE_THIS_WEEK, self.key, "The cup", sentence)

    def has_played(self) -> bool:
        return self._has_played

    async def arrive(self) -> None:
        hall = self.player.hall
        if await hall.store.read(cards.wanted, 1):  # as when this call has ended an idle week
            await solver_of(hall).hurry()

    def read_changes(self, tx: Tx) -> None:
        self._result = summary.since_mark(tx, self.player.id)

    def changes(self) -> list[Line]:
        return [(20, _told(self._result, self.player.fit_name))] if self._result else []

    @staticmethod
    def keep_mark(tx: Tx, hall: Hall, player: int) -> None:
        summary.keep_mark(tx, player)


def _told(result: CupResult, fit_name: FitName) -> str:
    how = "by forfeit" if result.scores is None else "{} to {}".format(*result.scores)
    if not result.won:
        return f"You lost the cup {result.stage} to {fit_name(result.other)}, {how}."
    if result.is_final:
        return f"You won the cup, {how}!"
    return f"You won your cup {result.stage}, {how}."
