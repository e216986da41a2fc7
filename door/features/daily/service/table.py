"""The one attempt at today's dice."""

from collections.abc import Awaitable
from typing import NoReturn

from door.base.errors import Refused
from door.core import ledger
from door.core.hall.player import Player
from door.core.play.house import HouseTable
from door.core.round_state import RoundRow, Step
from door.core.rounds.house import Money, Saved
from door.db.tx import Tx
from door.features.daily.store import daily, ranks
from door.features.daily.store.daily import Daily
from engine.daily import DAILY_GAME, daily_dice
from engine.game import Roll
from engine.record import Record, new_record


async def sit_at_daily(player: Player) -> "DailyTable":
    if player.is_guest:
        raise Refused("The Daily is for callers with an account, so that its dice stay secret.")
    await player.store.catch_up()
    table = DailyTable(DAILY_GAME, player.hall.chance, player.store, player.call)
    await table.reload()
    if table.attempt and table.attempt.state != "open":
        raise Refused("You have had today's attempt. There are new dice tomorrow.")
    table.require_open()
    return table


class DailyTable(HouseTable):
    today: Daily
    day_ends: float
    attempt: RoundRow | None
    has_days_over: bool  # that the caller tried, and so can go over

    @property
    def has_begun(self) -> bool:
        return not self.between_rounds

    async def hint(self) -> NoReturn:
        """It would tell others how today's dice are best played."""
        raise Refused("There are no hints in the Daily.")

    def _find(self, tx: Tx) -> tuple[RoundRow | None, int]:
        self.today = daily.for_player(tx, self.caller.player)
        self.day_ends = daily.ends(tx, self.today.day)
        self.attempt = daily.attempt(tx, self.caller.player, self.today.day)
        self.has_days_over = ranks.last_over(tx, self.caller.player) is not None
        return self.attempt, ledger.bankroll(tx, self.caller.player)

    def _save(self, step: Step, money: Money) -> Awaitable[Saved]:
        if self.row:
            return super()._save(step, money)
        return self.store.write(daily.begin, self.caller, step, self.level, self.today.day)

    def _terms(self) -> Record:
        return new_record(self.game, rules=self.today.rules)

    def _roll(self, roll: Roll) -> None:
        self.played.roll(daily_dice(self.today.seed)(roll))
