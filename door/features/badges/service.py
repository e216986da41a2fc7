"""A player's badges."""

from door.core.hall.player import Player
from door.features.badges import store as badges
from door.features.badges.catalogue import Badge


async def badges_of(player: Player) -> list[Badge]:
    return await player.store.read(badges.of_player, player.id)
