"""Parts that are lists: rows in columns."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.canvas import Align, Canvas
from door.ui.colours import BLACK, FELT, LIME, WHITE
from door.ui.parts.part import At, Part
from door.ui.spans import Span, Spans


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
    links: tuple[str, ...] = ()  # the addresses that its first cells lead to, in a browser


class Listing(Part, frozen=True):
    target = "list"

    at: At
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    key_width: int = 0
    on: int = FELT
    is_tight: bool = False  # the titles are on a black bar, with no gap under it

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        titles = [(column.title, LIME) for column in self.columns]
        if self.is_tight:
            width = self.key_width + sum(column.gap + column.width for column in self.columns)
            canvas.put(x, y, " " * width, on=BLACK)
            self._draw_cells(canvas, y, titles, BLACK)
            y += 1
        elif any(column.title for column in self.columns):
            self._draw_cells(canvas, y, titles, self.on)
            y += 2
        for line, row in enumerate(self.rows, y):
            if row.keys:
                key = canvas.key(row.keys[0], " ".join(row.keys).upper())
                canvas.fit(x, line, self.key_width, key, align="right", on=self.on)
            self._draw_cells(canvas, line, row.cells, self.on)
            if row.is_yours:
                first = row.cells[0]
                canvas.put(x, line, ">", WHITE if isinstance(first, str) else first[1], self.on)

    def _draw_cells(self, canvas: Canvas, y: int, cells: Sequence[Span], on: int) -> None:
        x = self.at[0] + self.key_width
        for column, cell in zip(self.columns, cells, strict=True):
            canvas.fit(x + column.gap, y, column.width, cell, align=column.align, on=on)
            x += column.gap + column.width

    def words(self) -> Sequence[str]:
        return [row.say for row in self.rows if row.say]
