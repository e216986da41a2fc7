"""Paying a broke player what today has earned, and the ways that are left to earn more."""

from door.base.errors import StoreFailure
from door.core.hall.player import Player
from door.features.bailout import store as way_back
from door.features.bailout.store import WayBack
from door.features.puzzles import store as puzzles


async def collect(player: Player) -> WayBack:
    """If paying fails, it stays due."""
    if player.bankroll >= player.hall.config.money.way_back:
        return WayBack()
    found = await player.store.read(way_back.look, player.id)
    if found.due:
        try:
            found, player.bankroll = await player.store.write(way_back.collect, player.call)
        except StoreFailure:
            return WayBack()
    return found


def cards_that_pay(player: Player) -> list[str]:
    return way_back.card_games() if player.hall.config.money.way_back_card else []


async def has_puzzles_left(player: Player) -> bool:
    day = (await player.hall.store.read(puzzles.source, int(player.is_guest))).day
    made = await player.hall.store.read(puzzles.of_day, day)
    return not made or len(await player.store.read(puzzles.answers, player.id, day)) < len(made)
