"""The friends' door on the main hall."""

from door.base.config import Config
from door.base.text import counted
from door.call.call import Call
from door.call.entries import Entry, Line
from door.db.tx import Tx
from door.ui.parts.menu import Room
from tests.support.friends import store as friends


class FriendsEntry(Entry):
    key, order = "f", 65
    room, room_title = "friends", "with friends"
    addresses = ("friends",)

    async def open(self, call: Call) -> None:
        from tests.support.friends.screens import show_friends  # a door loads it only if asked

        await show_friends(call)

    def read(self, tx: Tx) -> None:
        self._count = len(friends.of_player(tx, self.player.id))

    def sign(self) -> Room:
        if not self._count:
            return Room(self.key, "Friends", "none yet")
        note = counted(self._count, "friend")
        return Room(self.key, "Friends", note, say=note)

    @staticmethod
    def help(config: Config) -> list[Line]:
        return [(80, "Friends lists your friends: the callers whom you have played.")]
