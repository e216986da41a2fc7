"""The ladder's door."""

from door.base.config import Config
from door.call.call import Call
from door.call.entries import Entry, Line
from door.db.tx import Tx
from door.features.ladder import store as ladder
from door.ui.parts.menu import Room


class LadderEntry(Entry):
    key, order = "m", 40
    room, room_title = "ladder", "the ladder"

    async def open(self, call: Call, game: str = "") -> None:
        from door.features.ladder.screens import enter_ladder

        await enter_ladder(call, game)

    def has_table(self, table: str | int) -> bool:
        return str(table).startswith(ladder.TABLE)

    async def resume(self, call: Call, table: str | int) -> None:
        await self.open(call, str(table).removeprefix(ladder.TABLE))

    def read(self, tx: Tx) -> None:
        self._has_match = ladder.has_open(tx, self.player.id)

    def sign(self) -> Room:
        note = "match open" if self._has_match else "win prizes"
        return Room(self.key, "Ladder", note, waiting=self._has_match, also=("match",))

    @staticmethod
    def help(config: Config) -> list[Line]:
        text = "On the ladder, {M}, you play the house's three in short matches, for prizes."
        return [(20, text)]
