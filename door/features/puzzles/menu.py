"""The puzzles' door."""

from door.base.config import Config
from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Line
from door.db.tx import Tx
from door.features.puzzles import store as puzzles
from door.ui.parts.menu import Room


class PuzzlesEntry(Entry):
    key, order = "p", 50
    heading = "Today"
    room, room_title, short_title = "puzzles", "the puzzles", "puzzles"
    addresses = ("puzzles",)
    preview = Preview("Dice puzzles", "Five positions a day. Can you find the best move?")

    async def open(self, call: Call, first: str = "") -> None:
        from door.features.puzzles.screens.choosing import play_puzzles

        await play_puzzles(call, first)

    async def open_at(self, call: Call, path: list[str]) -> None:
        await self.open(call, "/".join(path[1:]))

    def read(self, tx: Tx) -> None:
        self._left = puzzles.left_to_answer(tx, self.player.id, days_ago=int(self.player.is_guest))

    def sign(self) -> Room:
        note = f"{self._left} to try" if self._left else "all done"
        return Room(self.key, "Puzzles", note, say=note if self._left else "")

    @staticmethod
    def help(config: Config) -> list[Line]:
        earning = " If you go broke, they can earn you a new stake."
        return [(10, "There are five puzzles a day." + (earning if config.money.way_back else ""))]
