"""A caller's latest Dailies, for their record."""

from msgspec import Struct

from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.daily.store import daily, ranks, streaks
from door.features.daily.store.ranks import Attempt
from door.features.daily.store.streaks import Streak

__all__ = ["Attempt", "DailyHistory", "daily_history"]

_SHOWN = 24


class DailyHistory(Struct, frozen=True):
    latest: list[Attempt]  # the latest first
    streak: Streak


async def daily_history(player: Player) -> DailyHistory:
    return await player.store.read(_history, player.id)


def _history(tx: Tx, player: int) -> DailyHistory:
    streak = streaks.streak_of(tx, player, daily.for_player(tx, player).day)
    return DailyHistory(ranks.history(tx, player, _SHOWN), streak)
