"""Telling a caller how a round ended, if their last call was cut off before they had played on."""

from door.call.call import Call
from door.core.play.replaying import replayed
from door.core.round_state import RoundRow
from door.tables.games import screen_for
from door.tables.seats import YOU, Sitter, facing_house, seated


async def missed_line(call: Call, row: RoundRow) -> str:
    seat = int(row.player1 == call.player.id)
    view = (await replayed(row.record)).view(seat)
    seats = (
        seated(YOU, seat, Sitter("Your opponent"))
        if row.kind == "live"
        else facing_house(row.level)
    )
    screen = screen_for(row.game)(seats, call.hall.config)
    why = "" if row.kind == "live" else screen.reason(view)
    return f"Your last round of {screen.game.title}: {screen.outcome(view)} {why}".rstrip()
