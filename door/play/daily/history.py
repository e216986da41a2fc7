"""A caller's latest Dailies, for their record."""

from msgspec import Struct

from door.play.player import Player
from door.store.db.tx import Tx
from door.store.rounds import daily, daily_streaks
from door.store.rounds.daily_streaks import Streak
from door.store.scores import dailies
from door.store.scores.dailies import Attempt

__all__ = ["Attempt", "DailyHistory", "daily_history"]

_SHOWN = 24


class DailyHistory(Struct, frozen=True):
    latest: list[Attempt]  # the latest first
    streak: Streak


async def daily_history(player: Player) -> DailyHistory:
    return await player.store.read(_history, player.id)


def _history(tx: Tx, player: int) -> DailyHistory:
    streak = daily_streaks.of_player(tx, player, daily.for_player(tx, player).day)
    return DailyHistory(dailies.history(tx, player, _SHOWN), streak)
