"""The key to a player's record."""

from door.call.call import Call
from door.call.entries import Entry
from door.ui.prompt import Choice


class RecordEntry(Entry):
    key, order = "r", 90
    help_line = (
        60,
        "Your record, {R}, rates your choices and not your dice. A hint counts against it.",
    )

    async def open(self, call: Call) -> None:
        from door.features.record.screens import show_record

        await show_record(call)

    def choice(self) -> Choice:
        return Choice(self.key, "record")
