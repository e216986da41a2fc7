"""Who has each seat of a round between callers."""

from collections.abc import Sequence

from door.base.names import PAST_PLAYER, house_name
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.core.round_state import Seat
from door.core.rounds.seating import Seating
from door.tables.seats import EMPTY_SEAT, YOU, Seats, Sitter


def sitter_in(seat: Seat, name: str, *, is_on: bool = True, said: str = "") -> Sitter:
    if seat.level is not None:
        return Sitter(house_name(seat.level, seat.nth), CHARACTERS[seat.level])
    if not name:
        return Sitter(PAST_PLAYER) if seat.has_sat else EMPTY_SEAT
    return Sitter(name, said=said, is_away=not is_on)


def sitters_at(seating: Seating, said: str = "") -> Sequence[Sitter]:
    each = zip(seating.row.seats, seating.names, seating.are_on, strict=True)
    return [sitter_in(seat, name, is_on=is_on, said=said) for seat, name, is_on in each]


def seats_for(call: Call, seating: Seating) -> Seats:
    sitters = list(sitters_at(seating, seating.said if call.options.chosen.chat else ""))
    sitters[seating.seat] = Sitter(YOU)
    return Seats(tuple(sitters), seating.seat, has_room=not call.console.is_terminal)
