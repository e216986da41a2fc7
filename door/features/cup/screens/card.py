"""Playing one card of the cup."""

from door.call.asking import forgiving, wait_for_key
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.places import Action
from door.features.cup.service.table import sit_at_cup
from door.features.cup.store.cards import TABLE
from door.features.daily.store.daily import GRACE
from door.tables.closing_time import ClosingTime
from door.tables.display import TableDisplay
from door.tables.question import NO_HINT, Purse
from door.tables.seats import YOU, house_player, seated
from door.tables.turn import take_turn
from door.ui.prompt import Choice
from engine.cup import round_name

_BACK = Choice("q", "bracket")


class _Left(Exception):
    """Before the first roll."""


async def play_card(call: Call) -> int | None:
    """Returns the pair, if the card was played to its end."""
    with call.sitting_at(TABLE):
        table = await sit_at_cup(call.player)
        seats = seated(YOU, table.seat, house_player(CHARACTERS[table.level]))
        display = TableDisplay(call, table, seats, f"Cup {round_name(table.pair)}")
        purse = Purse(table.bankroll, table.limits, table.rules.may_be_free)

        async def refuse_hint() -> None:
            call.display.warn("There are no hints in the cup.")

        closing = ClosingTime(call, table, GRACE)
        display.take_seat()
        with (
            call.at("table", lambda: closing.over(display.scene()), game=table.game),
            closing.ticking(),
        ):
            while not table.is_over:
                actions: dict[Choice, Action] = {NO_HINT: refuse_hint}
                if not table.has_begun:
                    actions[_BACK] = _leave
                try:
                    with forgiving(call):
                        await take_turn(display, table, actions, purse)
                except _Left:
                    return None
            await wait_for_key(call, "Your card is in. Press Enter to see how you stand.")
    return table.pair


async def _leave() -> None:
    raise _Left
