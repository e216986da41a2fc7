"""One caller's part in a party's chat, from a seat or as a watcher."""

from msgspec import Struct

from door.core.accounts.calls import ActiveCall
from door.core.rounds import chat
from door.core.store import Store


class Said(Struct, frozen=True):
    id: int
    is_mine: bool
    name: str
    text: str
    by_watcher: bool


class PartyChat:
    def __init__(self, store: Store, caller: ActiveCall, party: int) -> None:
        self._store, self._caller, self._party = store, caller, party

    async def read(self, after: int = 0) -> list[Said]:
        me = self._caller.player
        lines = await self._store.read(chat.latest, self._party, me, after)
        return [
            Said(line.id, line.player == me, line.name, line.text, bool(line.by_watcher))
            for line in lines
        ]

    async def say(self, round_id: int, text: str) -> None:
        """It is checked first by a read, so that a flood of refusals takes no lock."""
        await self._store.read(chat.check, self._caller, round_id, text)
        await self._store.write(chat.say, self._caller, round_id, text)
