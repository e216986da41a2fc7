"""Playing today's card."""

from contextlib import suppress

from door.base.errors import Refused
from door.call.asking import Actions, wait_for_key
from door.call.call import Call
from door.call.exits import GetUp
from door.call.waiting import alongside
from door.features.daily.screens.past import review_dailies
from door.features.daily.screens.today import show_standing
from door.features.daily.service import DailyTable, sit_at_daily
from door.features.daily.store.daily import GRACE
from door.features.spares.screens import explain_link
from door.screens.account import offer_sign_up
from door.tables.against_house import HouseTurns, leave
from door.tables.closing_time import ClosingDisplay
from door.tables.turn import without_hints
from door.ui.prompt import TO_MENU, Choice
from engine.daily import DAILY_GAME

_LAST_DAILY = Choice("v", "review your last Daily")
_NOT_RANKED = (
    "Everyone has the same dice, so only the first of linked accounts to roll is ranked in a "
    "day's Daily. Today that was another. Your card will still count for your streak and your "
    "record."
)


async def play_daily(call: Call) -> None:
    if call.hall.config.offers(DAILY_GAME):
        await offer_sign_up(call, "The Daily is for callers with an account.", "daily")
    if not await show_standing(call):
        table = await sit_at_daily(call.player)
        if table.follows_linked and not table.has_begun:
            await explain_link(call, "daily", _NOT_RANKED)
        display = ClosingDisplay(call, table, f"Daily {table.rules.title}", GRACE)
        with suppress(GetUp), alongside(display.tick()):
            await _DailyTurns(table, display).run()
        await show_standing(call, table.today.day)


class _DailyTurns(HouseTurns):
    """Only earlier days have a review: today's would tell others how its dice are best played."""

    table: DailyTable

    def _actions(self) -> Actions:
        actions = without_hints(self.call, self.table.hint)
        if self.table.between_rounds:
            if self.table.can_review:
                actions[_LAST_DAILY] = self._review
            actions[TO_MENU] = leave
        return actions

    async def _review(self) -> None:
        with self.call.addresses.at("#review"), self.call.aside("review"):
            await review_dailies(self.call)

    async def _round_over(self) -> None:
        news = "That was today's attempt."
        await wait_for_key(self.call, "Press Enter to see how you stand.", news)
        raise GetUp

    async def _start_over(self) -> None:
        raise Refused("The day has turned, and that Daily is over. There are new dice now.")
