"""The door to a player's record."""

from door.base.text import counted
from door.call.addresses import Preview, name_in, number_in
from door.call.call import Call
from door.call.entries import Entry
from door.core.hall.hall import Hall
from door.ui.parts.menu import Room


class RecordEntry(Entry):
    key, order = "r", 90
    heading = "Scores"
    addresses = "record", "players"
    preview = Preview("Your record", "How you have played, and how well.")
    help_line = (
        60,
        "Your record rates your choices and not your dice. A hint counts against it.",
    )

    async def open(self, call: Call, name: str = "", page: int = 1) -> None:
        from door.features.record.screens.record import show_record

        await show_record(call, name, page)

    async def open_at(self, call: Call, path: list[str]) -> None:
        name, rest = _name_in(path), path[2:] if path[0] == "players" else path[1:]
        await self.open(call, name, number_in("/".join(rest)))

    @classmethod
    async def preview_of(cls, hall: Hall, path: list[str], asker: str) -> Preview | None:
        from door.features.record.service import public_record

        if not (name := _name_in(path)):
            return cls.preview
        if (found := await public_record(hall, name)) is None:
            return None
        rounds = counted(sum(each.rounds for each in found.games), "round")
        badges = counted(sum(bool(each.times) for each in found.badges), "badge")
        return Preview(f"{found.name}'s record", f"{rounds} played, and {badges} earned.")

    def sign(self) -> Room:
        return Room(self.key, "Record", "how you play")


def _name_in(path: list[str]) -> str:
    return name_in(path[1]) if path[0] == "players" and path[1:] else ""
