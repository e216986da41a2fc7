"""Telling a caller how a round ended, if their last call was cut off before they had played on."""

from door.call.addresses import of_game
from door.call.call import Call
from door.core.play.replaying import replayed
from door.core.round_state import RoundRow
from door.tables.games import screen_for
from door.tables.seats import YOU, Seats, Sitter, facing_house
from door.ui.parts.stage import MESSAGE_WIDTH

_WHERE = {  # where the whole result can be read, by the kind of round
    "house": "Its table says why.",
    "daily": "It was your Daily.",
    "ladder": "It is on the ladder.",
    "live": "It is in the lobby.",
}


def is_shown_at(address: str, row: RoundRow) -> bool:
    """Whether the caller is going straight to the table that has this result on it."""
    starts = {
        "house": of_game(row.game),
        "daily": "daily",
        "ladder": f"ladder/{row.game}",
        "live": "rounds/",
    }
    return address.startswith(starts[row.kind])


async def missed_line(call: Call, row: RoundRow) -> str:
    """It must fit one row of the screen, since a second would cover the bankroll."""
    seat = row.seat_of(call.player.id) or 0
    seats = facing_house(row.level)
    if row.kind == "live":
        other = "The other seat" if len(row.seats) == 2 else "Another seat"
        sitters = (Sitter(YOU if each == seat else other) for each in range(len(row.seats)))
        seats = Seats(tuple(sitters), seat)
    screen = screen_for(row.game)(seats, call.hall.config)
    view = (await replayed(row.record)).view(seat)
    line = f"Your last round of {screen.game.title}: {screen.outcome(view)}"
    return whole if len(whole := f"{line} {_WHERE[row.kind]}") <= MESSAGE_WIDTH else line
