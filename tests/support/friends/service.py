"""What the screen asks for."""

from door.base.errors import Refused
from door.core.hall.player import Player
from tests.support.friends import store
from tests.support.friends.store import Friend


async def friends_of(player: Player) -> list[Friend]:
    if player.is_guest:
        raise Refused("Only members make friends.")
    return await player.store.read(store.of_player, player.id)
