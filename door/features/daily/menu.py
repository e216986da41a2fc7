"""The Daily's door."""

from functools import partial

from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Suggestion, Urgency
from door.db.tx import Tx
from door.features.daily.store import daily
from door.ui.parts.menu import Room
from engine.daily import DAILY_GAME
from engine.games import GAMES

_TITLE = f"Daily {GAMES[DAILY_GAME].title}"


class DailyEntry(Entry):
    key, order = "d", 0
    heading = "Today"
    room, room_title, short_title = "daily", "the Daily", "Daily"
    addresses = ("daily",)
    preview = Preview(_TITLE, "One card a day, on the same dice as everyone else.")

    async def open(self, call: Call) -> None:
        from door.features.daily.screens.table import play_daily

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

    def sign(self) -> Room:
        door = partial(Room, self.key, "Daily", full_title=_TITLE)
        if self._state == "open":
            return door("round open", waiting=True)
        if self._state:
            return door("played today", is_open=self._state == "done")
        if self._may_begin():
            return door("one try a day", say="one try a day")
        if self.player.is_guest and self.player.hall.config.offers(DAILY_GAME):
            return door("for members", say="needs an account")
        return door("closed", say="closed", is_open=False)

    def suggestion(self) -> Suggestion | None:
        if self._state == "open":
            sentence = "Finish your card before the day is over."
            return Suggestion(Urgency.DUE_TODAY, self.key, _TITLE, sentence, "go on", DAILY_GAME)
        if self._may_begin():
            sentence = "One card a day, on the same dice as everyone else."
            return Suggestion(Urgency.NEW_TODAY, self.key, _TITLE, sentence, game=DAILY_GAME)
        return None

    def _may_begin(self) -> bool:
        player = self.player
        return player.hall.config.offers(DAILY_GAME) and not (self._state or player.is_guest)
