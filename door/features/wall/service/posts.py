"""Reading the wall, and adding a line to it or to the lobby's chat."""

from msgspec import Struct

from door.base.errors import Refused
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.wall import store as posts
from door.features.wall.store import Place, Post

__all__ = ["Place", "Post"]


class Wall(Struct, frozen=True):
    is_open: bool
    lines: list[Post]  # the newest first


async def read_wall(player: Player, *, afresh: bool) -> Wall:
    return await player.hall.common.read(_wall, afresh=afresh)


async def require_voice(player: Player, place: Place) -> None:
    """So that nobody types a whole line, only to learn that they may not."""
    if player.is_guest:
        raise Refused("Guests may read the wall. Writing on it needs an account.")
    await player.store.read(posts.require_voice, player.id, place)


async def add(player: Player, place: Place, text: str) -> None:
    await player.store.write(posts.add, player.call, place, text)
    player.hall.notifications.hurry()
    if place == "wall":
        player.hall.results_changed()


def _wall(tx: Tx) -> Wall:
    return Wall(posts.is_open(tx, "wall"), posts.latest(tx, "wall", posts.KEPT))
