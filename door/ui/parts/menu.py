"""The parts of the main hall: its tables, and the doors to its other rooms."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, GREY, SLATE, WHITE, YELLOW
from door.ui.parts.part import At, Part
from door.ui.spans import Span

_ACROSS, _PITCH = 4, 19  # tables in a row, and the columns that each takes
_DOORS_WIDTH = 78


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
    names_only: bool = False  # in a third of the rows

    def draw(self, canvas: Canvas) -> None:
        for place, entry in enumerate(self.entries):
            x, row = self.at[0] + place % _ACROSS * _PITCH, place // _ACROSS
            key = canvas.key(entry.key, f" {entry.key.upper()} ")
            if self.names_only:
                title = (f"{entry.title} *", YELLOW) if entry.waiting else entry.title
                canvas.put_spans(x, self.at[1] + row, (key, title), BLACK)
            else:
                _draw_table(canvas, x, self.at[1] + row * 3, entry, key)

    def words(self) -> Sequence[str]:
        return [f"{entry.key.upper()}, {entry.title}: {entry.note}." for entry in self.entries]


@drawn_once
def _draw_table(canvas: Canvas, x: int, y: int, entry: MenuEntry, key: Span) -> None:
    is_bare = canvas.look.mono or canvas.look.ascii
    felt, legs = (BLACK, "└─┬────────────┬─┘") if is_bare else (entry.felt, "▀▀█▀▀▀▀▀▀▀▀▀▀▀▀█▀▀")
    canvas.put_spans(x, y, (key,), BLACK)
    canvas.put(x + 3, y, f" {entry.title:<14.14}", on=felt)
    note = (entry.company, YELLOW) if entry.company else (entry.note, GREY)
    canvas.put_spans(x, y + 1, ((note[0][:18].center(18), note[1]),), felt)
    if entry.waiting:
        canvas.centre(x, y + 1, 18, ((f" * {entry.note} "[:18], YELLOW),), BLACK)
    canvas.put(x, y + 2, legs, GREY if is_bare else SLATE, BLACK)


class Room(Struct, frozen=True):
    key: str
    title: str
    note: str  # of twelve characters at most, or ten if it is waiting
    say: str = ""  # for plain mode, if the note is news and needs more words
    waiting: bool = False  # something of the caller's is there
    is_open: bool = True  # otherwise its key only says why not
    also: tuple[str, ...] = ()  # more words that its key is the first letter of


class Doors(Part, frozen=True):
    """Up to six rooms side by side, in two rows."""

    target = "menu"

    at: At
    rooms: tuple[Room, ...]

    def draw(self, canvas: Canvas) -> None:
        (left, y), pitch = self.at, _DOORS_WIDTH // len(self.rooms)
        for place, room in enumerate(self.rooms):
            x = left + place * pitch
            title = canvas.key(room.key), (f" {room.title.upper()}", WHITE)
            canvas.centre(x, y, pitch - 1, title, BLACK)
            for row in (y, y + 1) if place else ():
                canvas.put(x - 1, row, "│", BROWN, BLACK)
            note = (f"* {room.note}", YELLOW) if room.waiting else (room.note, GREY)
            canvas.centre(x, y + 1, pitch - 1, (note,), BLACK)

    def words(self) -> Sequence[str]:
        return ["; ".join(map(_in_words, self.rooms)) + "."]


def _in_words(room: Room) -> str:
    news = room.say or (room.note if room.waiting else "")
    return f"{room.key.upper()}, {room.title}" + (f": {news}" if news else "")
