"""The wall's door, and how many of its lines a caller has not read."""

from collections.abc import Callable

from msgspec import Struct

from door.call.addresses import Preview
from door.call.call import Call
from door.call.entries import Entry
from door.db.tx import Tx
from door.features.wall import store as wall
from door.features.wall.store import Post
from door.ui.parts.menu import Room

_MOST_COUNTED = 10


class _Wall(Struct, frozen=True):
    is_open: bool
    latest: list[Post]


class WallEntry(Entry):
    key, order = "w", 60
    heading = "Today"
    room, room_title, short_title = "wall", "the wall", "wall"
    addresses = ("wall",)
    preview = Preview("The wall", "Where callers leave a line.")
    shared: Callable[[], _Wall]

    async def open(self, call: Call, *, to_write: bool = False) -> None:
        from door.features.wall.screens.wall import SPEAK, WallPage

        try:
            await WallPage(call).visit(SPEAK if to_write else "")
        finally:
            self._read_at = self.player.hall.store.clock()

    async def open_at(self, call: Call, path: list[str]) -> None:
        await self.open(call, to_write=path[1:] == ["write"])

    async def arrive(self) -> None:
        self._read_at = self.player.arrival.last_call or self.player.hall.store.clock()

    @staticmethod
    def read_shared(tx: Tx) -> _Wall:
        return _Wall(wall.is_open(tx, "wall"), wall.latest(tx, "wall", _MOST_COUNTED))

    def sign(self) -> Room:
        if not self.shared().is_open:
            return Room(self.key, "Wall", "closed", say="closed", is_spare=True)
        if new := self._unread():
            note = f"{_at_least(new)} new"
            return Room(self.key, "Wall", note, say=note, is_spare=True)
        return Room(self.key, "Wall", "one-liners", is_spare=True)

    def _unread(self) -> int:
        posts, me = self.shared().latest, self.player.name
        return sum(post.at > self._read_at and post.name != me for post in posts)


def _at_least(count: int) -> str:
    return f"{count}+" if count == _MOST_COUNTED else str(count)
