"""Who is at a table, and how a sentence names them."""

from collections.abc import Sequence

from msgspec import Struct

from door.base.names import possessive
from door.base.text import listed, shortened
from door.call.characters import CHARACTERS, Character

YOU = "You"
SHORT_NAME = 16


class Sitter(Struct, frozen=True):
    name: str
    character: Character | None = None  # if it is one of the house's
    said: str = ""  # by another caller
    is_away: bool = False  # a caller who is not at the table just now


EMPTY_SEAT = Sitter("Open seat")


class Seats(Struct, frozen=True):
    sitters: tuple[Sitter, ...]  # by seat
    mine: int  # for a watcher, the seat that is drawn where a player's own would be
    watched: bool = False  # the caller has no seat
    has_room: bool = False  # for any name, as in a browser

    @property
    def opponents(self) -> list[int]:
        return [seat for seat in range(len(self.sitters)) if seat != self.mine]

    @property
    def are_several(self) -> bool:
        return len(self.sitters) > 2

    def is_callers(self, seat: int | None) -> bool:
        return seat == self.mine and not self.watched

    def is_you(self, seat: int) -> bool:
        """In the demo, the computer has the caller's seat."""
        return self.is_callers(seat) and self.name(seat) == YOU

    def whose(self, seat: int) -> str:
        return "Your" if self.is_you(seat) else possessive(self.name(seat))

    def of(self, seat: int) -> str:
        """`whose`, inside a sentence."""
        return "your" if self.is_you(seat) else self.whose(seat)

    def name(self, seat: int) -> str:
        name = self.sitters[seat].name
        return name if self.has_room else shortened(name, SHORT_NAME)

    def together(self, seats: Sequence[int]) -> str:
        """To begin a sentence: 'You and Zed'. More than two are counted, as names would not fit."""
        mine_first = sorted(seats, key=lambda seat: not self.is_you(seat))
        if len(seats) <= 2:
            return listed([self.name(seat) for seat in mine_first])
        if self.is_you(mine_first[0]):
            return f"You and {len(seats) - 1} others"
        return f"{len(seats)} players"

    def who(self, seat: int, verb: str, with_name: str = "") -> str:
        """'You roll', or 'Puddle rolls'."""
        if self.is_you(seat):
            return f"You {verb}"
        return f"{self.name(seat)} {with_name or verb + 's'}"


def seated(me: str, mine: int, opponent: Sitter) -> Seats:
    sitters = [opponent]
    sitters.insert(mine, Sitter(me))
    return Seats(tuple(sitters), mine)


def facing_house(level: int, mine: int = 0, me: str = YOU) -> Seats:
    return seated(me, mine, Sitter(CHARACTERS[level].name, CHARACTERS[level]))
