"""The parts of the main hall: the one thing to do next, its games, and the doors to its rooms."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from door.base.text import lines_for_any_terminal
from door.ui.canvas import Canvas, drawn_once
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, BROWN, CYAN, GREEN, GREY, LIME, SLATE, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.dice import SHAPES, Die, draw_die
from door.ui.parts.part import At, Part
from door.ui.spans import Span, Spans, dim, with_money

SPOTLIGHT_WIDTH, SPOTLIGHT_ROWS = 35, 8
_ACROSS, _PITCH, _TABLE_ROWS = 4, 19, 3  # of tables
_BESIDE_NAME = 5  # cells beside a listed game: its key, the mark of an open round, and gaps
_COLUMN, _DOOR_TITLE = 25, 8  # of doors


class Spotlight(Part, frozen=True):
    """The one thing to do next, on a table of its own."""

    target = "menu"

    at: At
    key: str
    reason: str  # such as "Start here"
    title: str  # of 15 characters at most
    sentence: str  # that fits two lines
    action: str  # such as "play"
    emblem: tuple[int, ...]

    def draw(self, canvas: Canvas) -> None:
        (x, y), inner = self.at, SPOTLIGHT_WIDTH - 2
        felt = BLACK if canvas.look.is_bare else GREEN
        if canvas.look.is_bare:
            draw_box(canvas, self.at, (SPOTLIGHT_WIDTH, SPOTLIGHT_ROWS), on=BLACK, edge=WHITE)
        else:
            canvas.put(x + 1, y, "▄" * inner, felt, BLACK)
            draw_box(canvas, (x, y + 1), (SPOTLIGHT_WIDTH, SPOTLIGHT_ROWS - 2), on=felt)
            legs = "▀▀█" + "▀" * (SPOTLIGHT_WIDTH - 6) + "█▀▀"
            canvas.put(x, y + SPOTLIGHT_ROWS - 1, legs, BROWN, BLACK)
        for index, face in enumerate(self.emblem[-2:]):
            left = x + 18 + index * (SHAPES["small"].side + 1)
            draw_die(canvas, left, y + 1, Die(face, "small", on=felt))
        canvas.put(x + 2, y + 1, self.reason.upper(), YELLOW, felt)
        canvas.put(x + 2, y + 2, self.title, WHITE, felt)
        press = " Press ", (self.key.upper(), CYAN), " "
        canvas.put_spans(x + 2, y + 3, press, BLACK)
        for row, line in enumerate(lines_for_any_terminal(self.sentence, inner - 2)[:2], y + 5):
            canvas.put_spans(x + 2, row, with_money(line), felt)

    def in_one_line(self) -> Spans:
        return (f"{self.reason}: ", YELLOW), (self.key.upper(), CYAN), f" {self.title}"

    def words(self) -> Sequence[str]:
        return [f"{self.reason}: {self.key.upper()}, {self.title}. {self.sentence}"]


class Callout(Part, frozen=True):
    """One line across the page, which a key or a tap answers."""

    target = "menu"

    row: int
    key: str
    line: str

    def draw(self, canvas: Canvas) -> None:
        spans = " ", canvas.key(self.key), " ", *with_money(self.line, LIME), " "
        canvas.centre(0, self.row, WIDTH, spans, BLACK)

    def words(self) -> Sequence[str]:
        return [f"{self.key.upper()}, {self.line}."]


class MenuEntry(Struct, frozen=True):
    key: str
    title: str
    felt: int
    note: str
    waiting: bool = False  # something of the caller's is there
    emblem: tuple[int, ...] = ()  # dice that stand for the game
    company: str = ""  # who is playing it now
    is_closed: bool = False


class Menu(Part, frozen=True):
    """Tables, seen from across the room, or only their names."""

    target = "menu"

    at: At
    entries: tuple[MenuEntry, ...]
    listed_across: int = 0  # the columns of names
    heading: str = ""  # in a browser

    @property
    def listed_rows(self) -> int:
        return -(-len(self.entries) // self.listed_across)

    def draw(self, canvas: Canvas) -> None:
        if self.listed_across:
            self._draw_names(canvas)
        else:
            self._draw_tables(canvas)

    def _draw_tables(self, canvas: Canvas) -> None:
        left, top = self.at
        for index, entry in enumerate(self.entries):
            row, column = divmod(index, _ACROSS)
            key = canvas.key(entry.key, f" {entry.key.upper()} ")
            _draw_table(canvas, left + column * _PITCH, top + row * _TABLE_ROWS, entry, key)

    def _draw_names(self, canvas: Canvas) -> None:
        """Each column is as wide as its longest name needs, so that five fit across."""
        (x, top), rows = self.at, self.listed_rows
        for first in range(0, len(self.entries), rows):
            column = self.entries[first : first + rows]
            for y, entry in enumerate(column, top):
                key = dim("-") if entry.is_closed else canvas.key(entry.key)
                canvas.put_spans(x, y, (key, " ", _name(entry, entry.key in canvas.lit)), BLACK)
            x += _BESIDE_NAME + max(len(entry.title) for entry in column)

    def words(self) -> Sequence[str]:
        return [f"{entry.key.upper()}, {entry.title}: {entry.note}." for entry in self.entries]


def _name(entry: MenuEntry, is_open: bool) -> Span:
    if entry.waiting:
        return f"{entry.title} *", YELLOW
    return entry.title, WHITE if is_open else GREY


@drawn_once
def _draw_table(canvas: Canvas, x: int, y: int, entry: MenuEntry, key: Span) -> None:
    is_bare = canvas.look.is_bare
    felt, legs = (BLACK, "└─┬────────────┬─┘") if is_bare else (entry.felt, "▀▀█▀▀▀▀▀▀▀▀▀▀▀▀█▀▀")
    canvas.put_spans(x, y, (key,), BLACK)
    canvas.put(x + 3, y, f" {entry.title:<14.14}", on=felt)
    canvas.put_spans(x, y + 1, ((entry.note[:18].center(18), GREY),), felt)
    if entry.waiting:
        canvas.centre(x, y + 1, 18, ((f" * {entry.note} "[:18], YELLOW),), BLACK)
    canvas.put(x, y + 2, legs, GREY if is_bare else SLATE, BLACK)


class Room(Struct, frozen=True):
    key: str
    title: str  # of seven characters at most
    note: str  # of thirteen characters at most, or eleven if it is waiting
    say: str = ""  # for plain mode, if the note is news
    waiting: bool = False  # something of the caller's is there
    is_open: bool = True  # otherwise its key only says why not
    full_title: str = ""  # for where there is room, if that differs
    is_spare: bool = False  # under the sysop's art, it is only in the legend
    heading: str = ""  # the menu fills this in


class Doors(Part, frozen=True):
    """Rooms in columns. Those of one heading are together."""

    target = "menu"

    at: At
    rooms: tuple[Room, ...]
    has_headings: bool = True

    @property
    def height(self) -> int:
        return self.has_headings + max(len(rooms) for _, rooms in self._columns())

    def _columns(self) -> list[tuple[str, list[Room]]]:
        grouped = groupby(self.rooms, lambda room: room.heading)
        return [(heading, list(rooms)) for heading, rooms in grouped]

    def draw(self, canvas: Canvas) -> None:
        left, top = self.at
        for index, (heading, rooms) in enumerate(self._columns()):
            x = left + index * _COLUMN
            if self.has_headings:
                rule = (heading, LIME), (" ".ljust(_COLUMN - 2 - len(heading), "─"), BROWN)
                canvas.put_spans(x, top, rule, BLACK)
            for y, room in enumerate(rooms, top + self.has_headings):
                note = (f"* {room.note}", YELLOW) if room.waiting else (room.note, GREY)
                title = f" {room.title:<{_DOOR_TITLE}}"
                canvas.put_spans(x, y, (canvas.key(room.key), title, note), BLACK)

    def words(self) -> Sequence[str]:
        return [
            f"{heading}: {'; '.join(map(_in_words, rooms))}." for heading, rooms in self._columns()
        ]


def _in_words(room: Room) -> str:
    name = f"{room.key.upper()}, {room.full_title or room.title}"
    news = room.say or (room.note if room.waiting else "")
    return f"{name}: {news}" if news else name
