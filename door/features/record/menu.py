"""The door to a player's record."""

from door.call.call import Call
from door.call.entries import Entry
from door.ui.parts.menu import Room


class RecordEntry(Entry):
    key, order = "r", 90
    heading = "Scores"
    help_line = (
        60,
        "Your record rates your choices and not your dice. A hint counts against it.",
    )

    async def open(self, call: Call) -> None:
        from door.features.record.screens import show_record

        await show_record(call)

    def sign(self) -> Room:
        return Room(self.key, "Record", "how you play")
