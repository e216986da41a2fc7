"""The ladder's door."""

from door.base.config import Config
from door.call.call import Call
from door.call.entries import Entry, Line
from door.db.tx import Tx
from door.features.ladder.store import matches
from door.ui.parts.menu import Room


class LadderEntry(Entry):
    key, order = "m", 40
    room, room_title = "ladder", "the ladder"

    async def open(self, call: Call, game: str = "") -> None:
        from door.features.ladder.screens.ladder import climb_ladder

        await climb_ladder(call, game)

    def has_table(self, table: str | int) -> bool:
        return str(table).startswith(matches.TABLE)

    async def resume(self, call: Call, table: str | int) -> None:
        await self.open(call, str(table).removeprefix(matches.TABLE))

    def read(self, tx: Tx) -> None:
        self._has_match = matches.has_open(tx, self.player.id)

    def sign(self) -> Room:
        note = "match open" if self._has_match else "win prizes"
        return Room(self.key, "Ladder", note, waiting=self._has_match, also=("match",))

    @staticmethod
    def help(config: Config) -> list[Line]:
        text = "On the ladder, {M}, you play the house's three in short matches, for prizes."
        return [(20, text)]
