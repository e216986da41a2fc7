"""A watcher's part in the chat of the party that they follow."""

from door.core.hall.player import Player
from door.core.play.chat import PartyChat, Said
from door.core.rounds import chat


class WatchersChat:
    def __init__(self, player: Player, party: int, round_id: int) -> None:
        self.round = round_id  # the one that is being watched
        self.may_chat = player.hall.config.tables.chat
        self._store, self._party = player.store, party
        self._came_after: int | None = None
        self._chat = PartyChat(player.store, player.call, party)

    async def chat(self) -> list[Said]:
        """Only what has been said since they came."""
        if self._came_after is None:
            self._came_after = await self._store.read(chat.last_id, self._party)
        return await self._chat.read(self._came_after)

    async def say(self, text: str) -> None:
        await self._chat.say(self.round, text)
