"""The Daily's table, which stands after the games'."""

from functools import partial

from door.call.call import Call
from door.call.entries import Entry
from door.db.tx import Tx
from door.features.daily.store import daily
from door.ui.colours import BROWN
from door.ui.parts.menu import MenuEntry
from door.ui.prompt import Choice
from engine.daily import DAILY_GAME
from engine.games import GAMES


class DailyEntry(Entry):
    key, order = "d", 0
    room, room_title, short_title = "daily", "the Daily", "Daily"
    table = "the daily"  # as a browser's session stores it

    async def open(self, call: Call) -> None:
        from door.features.daily.screens.table import play_daily

        with call.sitting_at(self.table):
            await play_daily(call)

    @staticmethod
    def read_shared(tx: Tx) -> str:
        return daily.current(tx).day

    def read(self, tx: Tx) -> None:
        player, self._day = self.player.id, self.shared()
        attempt = daily.attempt(tx, player, daily.for_player(tx, player).day)
        self._state = attempt.state if attempt else ""

    def is_stale(self) -> bool:
        return bool(self._day != self.shared())

    def sign(self) -> MenuEntry:
        title = f"Daily {GAMES[DAILY_GAME].title}"
        table = partial(MenuEntry, self.key, title, BROWN, emblem=(1, 2, 3, 4, 5))
        if self._state == "open":
            return table("round open", waiting=True)
        if self._state:
            return table("done for today")
        if self._may_begin():
            return table("one try a day", waiting=True)
        return table("needs an account" if self.player.is_guest else "closed")

    def choice(self) -> Choice | None:
        if self._may_begin() or self._state in ("open", "done"):
            return Choice(self.key, "play", on="menu", also=("daily",))
        return None

    def _may_begin(self) -> bool:
        player = self.player
        return player.hall.config.offers(DAILY_GAME) and not (self._state or player.is_guest)
