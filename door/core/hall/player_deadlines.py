"""A caller's deadlines, for the screens that must not promise more than the hall will keep."""

from contextlib import suppress

from door.base.errors import StoreFailure
from door.core import deadlines
from door.core.deadlines import Deadline as Deadline
from door.core.hall.player import Player


async def deadlines_of(player: Player) -> list[Deadline]:
    if not player.is_guest:
        with suppress(StoreFailure):
            return await player.store.read(deadlines.of_player, player.id)
    return []
