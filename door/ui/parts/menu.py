"""The parts of the main hall: its tables, and the doors to its other rooms."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BLUE, GREY, LIME, SLATE, YELLOW
from door.ui.parts.part import At, Part
from door.ui.spans import Span

_ACROSS, _PITCH = 4, 19  # tables in a row, and the columns that each takes
_DOORS_WIDTH = 78
_WIDE_DOORS, _LISTED_ACROSS, _TITLE_WIDTH = 6, 3, 11


class MenuEntry(Struct, frozen=True):
    key: str
    title: str
    felt: int
    note: str
    waiting: bool = False  # something of the caller's is there
    emblem: tuple[int, ...] = ()  # dice that stand for the game
    company: str = ""  # who is playing it now


class Menu(Part, frozen=True):
    """Up to twelve tables, seen from across the room."""

    target = "menu"

    at: At
    entries: tuple[MenuEntry, ...]
    rows_each: Literal[1, 2, 3] = 3  # its name alone; with a note under it; a whole table

    def draw(self, canvas: Canvas) -> None:
        for index, entry in enumerate(self.entries):
            x = self.at[0] + index % _ACROSS * _PITCH
            y = self.at[1] + index // _ACROSS * self.rows_each
            key = canvas.key(entry.key, f" {entry.key.upper()} ")
            if self.rows_each == 1:
                title = (f"{entry.title} *", YELLOW) if entry.waiting else entry.title
                canvas.put_spans(x, y, (key, title), BLACK)
            elif self.rows_each == 2:
                _draw_low_table(canvas, x, y, entry, key)
            else:
                _draw_table(canvas, x, y, entry, key)

    def words(self) -> Sequence[str]:
        return [f"{entry.key.upper()}, {entry.title}: {entry.note}." for entry in self.entries]


@drawn_once
def _draw_table(canvas: Canvas, x: int, y: int, entry: MenuEntry, key: Span) -> None:
    is_bare = canvas.look.is_bare
    felt, legs = (BLACK, "└─┬────────────┬─┘") if is_bare else (entry.felt, "▀▀█▀▀▀▀▀▀▀▀▀▀▀▀█▀▀")
    canvas.put_spans(x, y, (key,), BLACK)
    canvas.put(x + 3, y, f" {entry.title:<14.14}", on=felt)
    note = (entry.company, YELLOW) if entry.company else (entry.note, GREY)
    canvas.put_spans(x, y + 1, ((note[0][:18].center(18), note[1]),), felt)
    if entry.waiting:
        canvas.centre(x, y + 1, 18, ((f" * {entry.note} "[:18], YELLOW),), BLACK)
    canvas.put(x, y + 2, legs, GREY if is_bare else SLATE, BLACK)


@drawn_once
def _draw_low_table(canvas: Canvas, x: int, y: int, entry: MenuEntry, key: Span) -> None:
    """Its note hangs between its legs."""
    note, ink = (entry.company, LIME) if entry.company else _note(entry.note, entry.waiting)
    # With no felt to join them, a title must stay beside its key.
    align = "<" if canvas.look.mono else "^"
    canvas.put_spans(x - 1, y, (key,), BLACK)
    canvas.put(x + 2, y, f"{entry.title:{align}16.16}", on=entry.felt)
    canvas.put(x + 2, y + 1, f"{note:{align}16.16}", ink, BLACK)
    if len(note) <= 14 and not (canvas.look.mono or canvas.look.ascii):
        for leg in (x + 2, x + 17):
            canvas.put(leg, y + 1, "▀", entry.felt, BLACK)


def _note(text: str, is_waiting: bool) -> tuple[str, int]:
    return (f"* {text}", YELLOW) if is_waiting else (text, GREY)


class Room(Struct, frozen=True):
    key: str
    title: str  # of eight characters at most
    note: str  # of eleven characters at most, or nine if it is waiting
    say: str = ""  # for plain mode, if the note is news and needs more words
    waiting: bool = False  # something of the caller's is there
    is_open: bool = True  # otherwise its key only says why not
    also: tuple[str, ...] = ()  # more words that its key is the first letter of


class Doors(Part, frozen=True):
    """Up to six rooms side by side, each over its note. More are listed, three to a row."""

    target = "menu"

    at: At
    rooms: tuple[Room, ...]

    @property
    def height(self) -> int:
        count = len(self.rooms)
        return 2 if count <= _WIDE_DOORS else -(-count // _LISTED_ACROSS)

    def draw(self, canvas: Canvas) -> None:
        if len(self.rooms) <= _WIDE_DOORS:
            self._draw_side_by_side(canvas)
        else:
            self._draw_listed(canvas)

    def _draw_listed(self, canvas: Canvas) -> None:
        for index, room in enumerate(self.rooms):
            row, column = divmod(index, _LISTED_ACROSS)
            x, y = self.at[0] + column * _DOORS_WIDTH // _LISTED_ACROSS, self.at[1] + row
            title = f" {room.title.upper()}".ljust(_TITLE_WIDTH - 2)
            canvas.put_spans(x, y, (" ", canvas.key(room.key), title), BLUE)
            canvas.put_spans(x + _TITLE_WIDTH + 1, y, (_note(room.note, room.waiting),), BLACK)

    def _draw_side_by_side(self, canvas: Canvas) -> None:
        (left, y), pitch = self.at, _DOORS_WIDTH // len(self.rooms)
        canvas.put(left, y, " " * (_DOORS_WIDTH - 1), on=BLUE)
        for index, room in enumerate(self.rooms):
            x = left + index * pitch
            title = canvas.key(room.key), f" {room.title.upper()}"
            canvas.centre(x + 1, y, pitch - 2, title, BLUE)
            canvas.centre(x + 1, y + 1, pitch - 2, (_note(room.note, room.waiting),), BLACK)

    def words(self) -> Sequence[str]:
        """A room with news has a line to itself, and the rest share one."""
        lines, quiet = [], []
        for room in self.rooms:
            name = f"{room.key.upper()}, {room.title}"
            if news := room.say or (room.note if room.waiting else ""):
                lines.append(f"{name}: {news}.")
            else:
                quiet.append(name)
        return [*lines, f"{'; '.join(quiet)}."] if quiet else lines
