"""Playing today's card."""

from contextlib import AbstractContextManager, suppress

from door.base.errors import Refused
from door.call.asking import Actions, wait_for_key
from door.call.call import Call
from door.call.exits import GetUp
from door.features.daily.screens.past import review_dailies
from door.features.daily.screens.today import show_standing
from door.features.daily.service import DailyTable, sit_at_daily
from door.features.daily.store.daily import GRACE
from door.tables.against_house import LEAVE, HouseTurns, leave
from door.tables.closing_time import ClosingTime
from door.tables.turn import without_hints
from door.ui.page import Scene
from door.ui.prompt import Choice

_LAST_DAILY = Choice("v", "review your last Daily")


async def play_daily(call: Call) -> None:
    if not await show_standing(call):
        table = await sit_at_daily(call.player)
        with suppress(GetUp):
            await _DailyTurns(call, table).run()
        await show_standing(call, table.today.day)


class _DailyTurns(HouseTurns):
    """Only earlier days have a review: today's would tell others how its dice are best played."""

    def __init__(self, call: Call, table: DailyTable) -> None:
        super().__init__(call, table, f"Daily {table.rules.title}")
        self._has_days_over = table.has_days_over
        self._closing = ClosingTime(call, table, GRACE)

    def _scene(self) -> Scene:
        return self._closing.over(super()._scene())

    def _seated(self) -> AbstractContextManager[None]:
        return self._closing.ticking()

    def _actions(self) -> Actions:
        actions = dict(without_hints(self.call, self.table.hint))
        if self.table.between_rounds:
            if self._has_days_over:
                actions[_LAST_DAILY] = self._review
            actions[LEAVE] = leave
        return actions

    async def _review(self) -> None:
        with self.call.aside("review"):
            await review_dailies(self.call)

    async def _round_over(self) -> None:
        await wait_for_key(self.call, "That was today's attempt. Press Enter to see how you stand.")
        raise GetUp

    async def _start_over(self) -> None:
        raise Refused("The day has turned, and that Daily is over. There are new dice now.")
