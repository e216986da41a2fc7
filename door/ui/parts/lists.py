"""Parts that are lists: rows in columns, and the games on the menu."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.canvas import Align, Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, FELT, GREY, LIME, SLATE, WHITE, YELLOW
from door.ui.parts.part import At, Part, Scenery
from door.ui.spans import Span, Spans

MENU_PLACES = 12


class Column(Struct, frozen=True):
    width: int
    title: str = ""
    align: Align = "left"
    gap: int = 0  # before it
    name: str = ""  # for a screen reader, if it has no title
    has_dice: bool = False  # a cell of figures alone is a hand


class Row(Struct, frozen=True):
    cells: Spans  # one to a column
    say: str = ""
    keys: tuple[str, ...] = ()  # that pick it; they are shown in front
    is_yours: bool = False


class Listing(Part, frozen=True):
    target = "list"

    at: At
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    key_width: int = 0
    on: int = FELT

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        if any(column.title for column in self.columns):
            self._draw_cells(canvas, y, [(column.title, LIME) for column in self.columns])
            y += 2
        for line, row in enumerate(self.rows, y):
            if row.keys:
                key = canvas.key(row.keys[0], " ".join(row.keys).upper())
                canvas.fit(x, line, self.key_width, key, align="right", on=self.on)
            self._draw_cells(canvas, line, row.cells)
            if row.is_yours:
                first = row.cells[0]
                canvas.put(x, line, ">", WHITE if isinstance(first, str) else first[1], self.on)

    def _draw_cells(self, canvas: Canvas, y: int, cells: Sequence[Span]) -> None:
        x = self.at[0] + self.key_width
        for column, cell in zip(self.columns, cells, strict=True):
            canvas.fit(x + column.gap, y, column.width, cell, align=column.align, on=self.on)
            x += column.gap + column.width

    def words(self) -> Sequence[str]:
        return [row.say for row in self.rows if row.say]


class FreeRows(Scenery, frozen=True):
    """The places in a list that nobody has taken."""

    at: At
    labels: tuple[str, ...]
    dots: int

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for line, label in enumerate(self.labels, y):
            canvas.put(x, line, f"{label} {'· ' * self.dots}", SLATE, BLACK)


class MenuEntry(Struct, frozen=True):
    key: str
    title: str
    felt: int
    note: str
    waiting: bool = False  # something of the caller's is there
    emblem: tuple[int, ...] = ()  # dice that stand for the game


class Menu(Part, frozen=True):
    """Up to MENU_PLACES tables, seen from across the room."""

    target = "menu"

    at: At
    entries: tuple[MenuEntry, ...]

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for place, entry in enumerate(self.entries):
            key = canvas.key(entry.key, f" {entry.key.upper()} ")
            _draw_entry(canvas, x + place % 4 * 19, y + place // 4 * 4, entry, key)

    def words(self) -> Sequence[str]:
        return [f"{entry.key.upper()}, {entry.title}: {entry.note}." for entry in self.entries]


@drawn_once
def _draw_entry(canvas: Canvas, x: int, y: int, entry: MenuEntry, key: Span) -> None:
    if canvas.look.mono or canvas.look.ascii:
        canvas.put(x, y, "┌" + "─" * 16 + "┐", GREY, BLACK)
        canvas.put(x, y + 3, "└─┬" + "─" * 12 + "┬─┘", GREY, BLACK)
    else:
        canvas.put(x + 1, y, "▄" * 16, entry.felt, BLACK)
        canvas.put(x, y + 3, "▀▀█" + "▀" * 12 + "█▀▀", BROWN, BLACK)
    felt = BLACK if canvas.look.mono else entry.felt
    canvas.put(x, y + 1, f"    {entry.title:<14.14}", on=felt)
    canvas.put_spans(x, y + 1, (key,), BLACK)
    note, colour = (f"* {entry.note}", YELLOW) if entry.waiting else (entry.note, GREY)
    canvas.put_spans(x, y + 2, ((note[:18].center(18), colour),), felt)


class Room(Struct, frozen=True):
    key: str
    title: str
    note: str  # of twelve characters at most, or ten if it is waiting
    say: str = ""  # the note in full, if it needs more words
    waiting: bool = False  # something of the caller's is there
    is_open: bool = True  # otherwise its key only says why not
    also: tuple[str, ...] = ()  # more words that its key is the first letter of
