"""The door to the tables that may be watched."""

from door.call.call import Call
from door.call.entries import Entry
from door.db.tx import Tx
from door.features.watching import store as watching
from door.ui.parts.menu import Room


class WatchingEntry(Entry):
    key, order = "t", 30
    room = room_title = "watching"
    help_line = (
        40,
        "Tables shows other callers at play. On the wall, anyone may leave a line.",
    )

    async def open(self, call: Call) -> None:
        from door.features.watching.screens.choosing import choose_table

        await choose_table(call)

    @staticmethod
    def read_shared(tx: Tx) -> int:
        return watching.count_live(tx)

    def sign(self) -> Room:
        live = self.shared()
        return Room(self.key, "Tables", f"{live:,} live" if live else "watch games")
