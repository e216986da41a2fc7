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


async def read(store: Store, caller: ActiveCall, party: int, after: int = 0) -> list[Said]:
    lines = await store.read(chat.latest, party, caller.player, after)
    return [
        Said(line.id, line.player == caller.player, line.name, line.text, bool(line.by_watcher))
        for line in lines
    ]


async def say(store: Store, caller: ActiveCall, round_id: int, text: str) -> None:
    """It is checked first by a read, so that a flood of refusals takes no lock."""
    await store.read(chat.check, caller, round_id, text)
    await store.write(chat.say, caller, round_id, text)
