"""The ladder's door."""

from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry, Suggestion, Urgency
from door.db.tx import Tx
from door.features.ladder import store as ladder
from door.ui.parts.menu import Room
from engine.games import GAMES


class LadderEntry(Entry):
    key, order = "m", 100
    heading = "Scores"
    room, room_title, short_title = "ladder", "the ladder", "ladder"
    addresses = ("ladder",)
    preview = Preview("The ladder", "Beat the house's three in short matches, for prizes.")
    help_line = 20, "On the ladder you play the house's three in short matches, for prizes."

    async def open(self, call: Call, game: str = "") -> None:
        from door.features.ladder.screens.choosing import enter_ladder

        await enter_ladder(call, game)

    async def open_at(self, call: Call, path: list[str]) -> None:
        game = "/".join(path[1:])
        await self.open(call, game if game in GAMES and GAMES[game].match_wins else "")

    def read(self, tx: Tx) -> None:
        self._has_match = ladder.has_open(tx, self.player.id)

    def sign(self) -> Room:
        note = "match open" if self._has_match else "win prizes"
        return Room(self.key, "Ladder", note, waiting=self._has_match)

    def suggestion(self) -> Suggestion | None:
        if not self._has_match:
            return None
        return Suggestion(
            Urgency.UNFINISHED, self.key, "The ladder", "You have a match to finish.", "go on"
        )
