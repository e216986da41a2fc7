"""A watcher's part in the chat of the party that they follow."""

from door.core.hall.player import Player
from door.core.play import chat
from door.core.play.chat import Said
from door.core.rounds.chat import last_id


class WatchersChat:
    def __init__(self, player: Player, party: int, round_id: int) -> None:
        self.round = round_id  # the one that is being watched
        self.may_chat = player.hall.config.tables.chat
        self._store, self._caller, self._party = player.store, player.call, party
        self._came_after: int | None = None

    async def chat(self) -> list[Said]:
        """Only what has been said since they came."""
        if self._came_after is None:
            self._came_after = await self._store.read(last_id, self._party)
        return await chat.read(self._store, self._caller, self._party, self._came_after)

    async def say(self, text: str) -> None:
        await chat.say(self._store, self._caller, self.round, text)
