"""Paying a broke player what today has earned, and the ways that are left to earn more."""

from door.base.errors import StoreFailure
from door.core.hall.player import Player
from door.features.bailout import store as bailout
from door.features.bailout.store import Bailout
from door.features.puzzles import store as puzzles


async def collect(player: Player) -> Bailout:
    """If paying fails, it stays due."""
    if player.bankroll >= player.hall.config.money.way_back:
        return Bailout()
    found = await player.store.read(bailout.look, player.id)
    if found.due:
        try:
            found, player.bankroll = await player.store.write(bailout.collect, player.call)
        except StoreFailure:
            return Bailout()
    return found


def cards_that_pay(player: Player) -> list[str]:
    return bailout.card_games() if player.hall.config.money.way_back_card else []


async def puzzles_would_pay(player: Player) -> bool:
    pays, days_ago = player.hall.config.money.way_back_puzzle, int(player.is_guest)
    return bool(pays and await player.store.read(puzzles.left_to_answer, player.id, days_ago))
