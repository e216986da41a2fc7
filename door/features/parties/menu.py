"""The main hall's ways to a table of friends, and the command that takes a code."""

from contextlib import suppress

from door.base.errors import Refused
from door.base.names import possessive
from door.call import entries
from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry
from door.core import ledger
from door.core.hall.hall import Hall
from door.db.tx import Tx
from door.features.blocking import store as blocks
from door.features.parties.service import codes
from door.features.parties.service.posters import Poster, public_posters
from door.ui.parts.menu import Room
from door.ui.prompt import Choice

_CONSIDERED = 24  # of the public tables


class NewTableEntry(Entry):
    key, order = "n", 4
    addresses = ("host",)
    preview = Preview("A table of friends", "Open a table for two to six, and send them its link.")
    help_line = (
        65,
        "Host opens a table for two to six, with a code and a link that need no account.",
    )

    async def open(self, call: Call) -> None:
        from door.features.parties.screens.new_table import host_table

        await host_table(call)

    def sign(self) -> Room:
        return Room(self.key, "Host", "a new table", say="open a table for two to six")


class JoinEntry(Entry):
    key, order = "j", 6
    addresses = ("join",)

    async def open(self, call: Call) -> None:
        await self.open_at(call, [])

    async def open_at(self, call: Call, path: list[str]) -> None:
        from door.features.parties.screens.joining import join

        await join(call, "".join(path[1:2]))

    @classmethod
    async def preview_of(cls, hall: Hall, path: list[str], asker: str) -> Preview | None:
        with suppress(Refused):
            table = await codes.look_up(hall, codes.read_code("".join(path[1:2])), asker)
            takes_guests = hall.orders.switches.guests and not table.stake
            who = "No account is needed." if takes_guests else "It needs an account."
            about = f"{table.terms}, {table.room}. {who}"
            return Preview(f"{possessive(table.host_name)} table", about, is_secret=True)
        return None

    def sign(self) -> Room:
        return Room(self.key, "Join", "with a code", say="type a table's code", is_spare=True)


class PublicTableEntry(Entry):
    """It has no door: it calls out one table at which this caller could sit."""

    key, order = "g", 8
    _shown: Poster | None = None

    async def open(self, call: Call) -> None:
        from door.features.parties.screens.joining import go_to_table

        if self._shown is None:
            raise Refused("No public table has a seat for you just now.")
        await go_to_table(call, self._shown.round)

    @staticmethod
    def read_shared(tx: Tx) -> list[Poster]:
        return public_posters(tx, _CONSIDERED)

    def read(self, tx: Tx) -> None:
        player = self.player
        self._avoided = blocks.kept_apart_from(tx, player.id)
        self._most = 0 if player.is_guest else ledger.bankroll(tx, player.id)

    def choice(self) -> Choice:
        """Always, since a table may open while the prompt waits."""
        return Choice(self.key, "", on="menu")

    def callout(self) -> str:
        self._shown = table = next(filter(self._suits, self.shared()), None)
        if table is None:
            return ""
        return f"Join {self.player.fit_name(table.host_name)}: {table.terms}, {table.room}"

    def _suits(self, table: Poster) -> bool:
        is_open = table.host not in self._avoided and self.player.id not in table.sitters
        return is_open and table.stake <= self._most


@entries.commands.handler
def _commands() -> dict[str, entries.Command]:
    return {"join": _join}


async def _join(call: Call, typed: str) -> None:
    from door.features.parties.screens.joining import obey_join

    await obey_join(call, typed)
