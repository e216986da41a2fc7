"""The door to the tables that may be watched."""

from door.base.config import Config
from door.call.call import Call
from door.call.entries import Entry, Line
from door.db.tx import Tx
from door.features.watching import store as watching
from door.ui.parts.menu import Room


class WatchingEntry(Entry):
    key, order = "t", 30
    room = room_title = "watching"

    async def open(self, call: Call) -> None:
        from door.features.watching.screens.choosing import choose_table

        await choose_table(call)

    @staticmethod
    def read_shared(tx: Tx) -> int:
        return watching.count_live(tx)

    def sign(self) -> Room:
        live = self.shared()
        return Room(self.key, "Tables", f"{live:,} live" if live else "watch games")

    @staticmethod
    def help(config: Config) -> list[Line]:
        text = (
            "{T} watches other callers at play, and {W} is the wall, where anyone may leave a line."
        )
        return [(40, text)]
