"""The door to the tables that may be watched."""

from door.base.text import listed
from door.call.addresses import Preview, number_in
from door.call.call import Call
from door.call.entries import Entry
from door.core.hall.hall import Hall
from door.core.rounds.seating import NOBODY
from door.db.tx import Tx
from door.features.watching.store import rounds as watching
from door.ui.parts.menu import Room
from engine.games import GAMES


class WatchingEntry(Entry):
    key, order = "t", 30
    room = room_title = "watching"
    addresses = "tables", "rounds"
    preview = Preview("Tables", "Watch other callers at dice, or play a round back.")
    help_line = (
        40,
        "Tables shows other callers at play. On the wall, anyone may leave a line.",
    )

    async def open(self, call: Call) -> None:
        from door.features.watching.screens.choosing import choose_table

        await choose_table(call)

    async def open_at(self, call: Call, path: list[str]) -> None:
        from door.features.watching.screens.choosing import open_round

        if path[0] == "rounds":
            await open_round(call, _round_in(path), to_play_back=path[2:] == ["playback"])
        await self.open(call)

    @classmethod
    async def preview_of(cls, hall: Hall, path: list[str], asker: str) -> Preview | None:
        from door.features.watching.screens.names import names_at

        if path[0] != "rounds":
            return cls.preview
        if (facts := await hall.store.read(watching.found_by, NOBODY, _round_in(path))) is None:
            return None
        names = names_at(facts)
        who = " against ".join(names) if len(names) == 2 else listed(names)
        title = f"{who} at {GAMES[facts.game].title}"
        is_over = facts.state == "done"
        return Preview(title, "Play it back, roll by roll." if is_over else "Watch them play.")

    @staticmethod
    def read_shared(tx: Tx) -> int:
        return watching.count_live(tx)

    def sign(self) -> Room:
        live = self.shared()
        return Room(self.key, "Tables", f"{live:,} live" if live else "watch games")


def _round_in(path: list[str]) -> int:
    return number_in(path[1]) if path[1:] else 0
