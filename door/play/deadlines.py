"""A caller's deadlines, for the screens that must not promise more than the hall will keep."""

from contextlib import suppress

from door.errors import StoreFailure
from door.play.player import Player
from door.store import deadlines
from door.store.deadlines import Deadline as Deadline


async def deadlines_of(player: Player) -> list[Deadline]:
    if not player.is_guest:
        with suppress(StoreFailure):
            return await player.store.read(deadlines.of_player, player.id)
    return []
