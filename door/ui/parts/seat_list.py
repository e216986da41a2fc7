"""Everyone at a table of several, in a column beside the play."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, GREY, LIME, PINK, SLATE, TEAL, WHITE, YELLOW
from door.ui.parts.dice import spoken
from door.ui.parts.part import At, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, quoted

State = Literal["", "ahead", "won", "out", "left"]

_ROOM = PORTRAIT_WIDTH - 3  # after a seat's mark, and before the margin
_INKS = {"": GREY, "ahead": LIME, "won": YELLOW, "out": PINK, "left": GREY}


class SeatLine(Struct, frozen=True, cache_hash=True):
    name: str
    face: str  # a character's; empty for a caller
    dice: tuple[int, ...]
    summary: str  # what they have; a terminal shows the dice instead, if there are any
    figure: str  # the same in a few figures, where there is no room for more
    note: str  # how they stand, in a word
    state: State
    is_mine: bool
    is_to_move: bool
    is_away: bool
    key: str = ""  # of the choice that shows this seat's card
    is_shown: bool = False  # its card is


class SeatList(Part, frozen=True):
    target = "list"

    at: At
    rows: int
    seats: tuple[SeatLine, ...]
    is_over: bool = False

    def draw(self, canvas: Canvas) -> None:
        (x, top), each = self.at, min(3, self.rows // len(self.seats))
        for index, seat in enumerate(self.seats):
            y = top + index * each
            if each == 1:
                _draw_name(canvas, x, y, seat, seat.note if seat.state == "left" else seat.figure)
            else:
                tag = "away" if seat.is_away else "house" if seat.face else ""
                _draw_name(canvas, x, y, seat, tag)
                _draw_holding(canvas, x + 3, y + 1, seat)

    def words(self) -> Sequence[str]:
        """Turn by turn, only what the telling of the rolls leaves out."""
        if self.is_over:
            return self.all_words()
        ahead = (f"In the lead: {seat.name}." for seat in self.seats if seat.state == "ahead")
        return [*ahead, *(f"{seat.name} is away." for seat in self.seats if seat.is_away)]

    def all_words(self) -> Sequence[str]:
        return [_in_words(seat) for seat in self.seats]


class TableTalk(Part, frozen=True):
    """A character's latest words, under the seats."""

    at: At
    name: str
    face: str
    talk: str

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        canvas.put(x + 1, y, "─" * (PORTRAIT_WIDTH - 2), SLATE, BLACK)
        canvas.centre(x, y, PORTRAIT_WIDTH, ((f" {self.name} ", TEAL),), BLACK)
        for row, line in enumerate(quoted(self.talk, canvas.look.charset), y + 1):
            canvas.centre(x, row, PORTRAIT_WIDTH, ((line, GREY),), BLACK)

    def words(self) -> Sequence[str]:
        return (f'{self.name}: "{self.talk}"',)


def _draw_name(canvas: Canvas, x: int, y: int, seat: SeatLine, tag: str) -> None:
    """The mover's is on a bar, and has an arrow."""
    ink, on = (BLACK, GREY) if seat.is_to_move else (_name_ink(seat), BLACK)
    if canvas.look.mono:  # which has no bars
        ink, on = WHITE if seat.is_to_move or seat.state == "won" else GREY, BLACK
    mark = ">" if seat.is_to_move else "*" if seat.state in ("ahead", "won") else " "
    canvas.put(x, y, mark.ljust(PORTRAIT_WIDTH), ink, on)
    if seat.is_shown and not seat.is_to_move:
        canvas.put(x + 1, y, "=", TEAL, on)
    canvas.fit(x + 2, y, _ROOM - len(tag) - bool(tag), (seat.name, ink), on=on)
    canvas.put(x + 2 + _ROOM - len(tag), y, tag, ink if seat.is_to_move else TEAL, on)


def _name_ink(seat: SeatLine) -> int:
    return {"won": YELLOW, "out": GREY, "left": GREY}.get(seat.state, WHITE)


def _draw_holding(canvas: Canvas, x: int, y: int, seat: SeatLine) -> None:
    end = x + _ROOM - 1 - len(seat.note)
    canvas.put(end, y, seat.note, WHITE if seat.is_to_move else _INKS[seat.state], BLACK)
    held = spoken(seat.dice) or seat.summary
    fits = canvas.width_of(held) < end - x
    canvas.put(x, y, held if fits else seat.figure, GREY, BLACK)


def _in_words(seat: SeatLine) -> str:
    facts = (
        "of the house" if seat.face else "",
        seat.summary,
        seat.note,
        "away" if seat.is_away else "",
    )
    return f"{seat.name}: {', '.join(filter(None, facts))}."
