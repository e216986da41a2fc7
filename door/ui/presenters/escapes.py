"""The bytes that turn one row of cells into another. Text is encoded here, and only here."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby, zip_longest

from msgspec import Struct

from door.ui.caches import drawing_cache
from door.ui.cells import (
    BLANK_ROW,
    CELL_BYTES,
    HEIGHT,
    WIDTH,
    Cell,
    Cells,
    differences,
    has_marks,
    has_wide,
    is_right_half,
    unpacked,
    without_halves,
)
from door.ui.colours import BLACK, BRIGHT, GREY, SLATE
from door.ui.glyphs import Charset

_COLUMNS = WIDTH + 1  # a position on the screen is its row times this, plus its column

_GAP = bytes(4)  # fewer unchanged cells than this mostly cost less to send again than to jump


class Pen(Struct, frozen=True, eq=False, gc=False):
    """How a terminal would write the next character. Equal pens are one object: see `pen_of`."""

    charset: Charset
    mono: bool
    ink: int
    paper: int


Change = tuple[int, bytes, int, Pen]  # first column, what to send, and the column and pen it leaves


@cache
def pen_of(charset: Charset, mono: bool, ink: int, paper: int) -> Pen:
    return Pen(charset, mono, ink, paper)


def row_change(old: bytes, new: bytes, pen: Pen) -> Change | None:
    if pen.charset == "utf-8" and has_wide(old + new):
        old, new = without_halves(old), without_halves(new)
    if old == new:
        return None
    changed = differences(old, new) + _GAP
    out = b""
    first = start = cursor = changed.find(True)
    while start >= 0:
        end = changed.find(_GAP, start)
        if pen.charset == "utf-8" and is_right_half(new, end):
            end += 1
        text, pen = encode(new[start * CELL_BYTES : end * CELL_BYTES], pen)
        out += move(cursor, start) + text
        cursor, start = end, changed.find(True, end)
    return first, out, cursor, pen


@drawing_cache(8192)
def move(cursor: int, to: int) -> bytes:
    (y, x), (to_y, to_x) = divmod(cursor, _COLUMNS), divmod(to, _COLUMNS)
    if cursor == to:
        return b""
    if (to_x, to_y) == (0, y + 1):
        return b"\r\n"
    if y != to_y:
        return b"\x1b[%d;%dH" % (to_y + 1, to_x + 1)
    columns = b"%d" % abs(to_x - x) if abs(to_x - x) > 1 else b""
    return b"\x1b[%s%s" % (columns, b"C" if to_x > x else b"D")


@drawing_cache(8192)
def encode(cells: bytes, pen: Pen) -> tuple[bytes, Pen]:
    """The cells as text and colour codes, and the pen that they leave."""
    out, shown = [], unpacked(cells)
    for cell in _with_marks_fenced(shown) if has_marks(cells) else shown:
        text, pen = _encode_cell(cell, pen)
        out.append(text)
    return b"".join(out), pen


def _with_marks_fenced(cells: Cells) -> Cells:
    """Terminals disagree on how wide letters with marks are, so such a word is sent as one cell.

    Its cells are blanked first, and the cursor is put after them, wherever the word left it.
    """
    fenced: list[Cell] = []
    for (_, ink, paper), run in groupby(cells, key=lambda cell: (cell[0] == " ", *cell[1:])):
        glyphs = [cell[0] for cell in run]
        if max(map(len, glyphs)) > 1:
            blanks, word = " " * len(glyphs), "".join(glyphs)
            glyphs = [f"\x1b7{blanks}\x1b8\x1b7{word}\x1b8\x1b[{len(glyphs)}C"]
        fenced += [(glyph, ink, paper) for glyph in glyphs]
    return tuple(fenced)


@drawing_cache(4096)
def _encode_cell(cell: Cell, pen: Pen) -> tuple[bytes, Pen]:
    char, ink, paper = cell
    if pen.mono:
        ink, paper = GREY if ink == SLATE else GREY | (ink & BRIGHT), BLACK
    if char == " ":
        ink = pen.ink
    elif char == "█":
        paper = pen.paper
    new = pen_of(pen.charset, pen.mono, ink, paper)
    text = char if new is pen else _change_pen(pen, new) + char
    return text.encode(pen.charset), new


def _change_pen(old: Pen, new: Pen) -> str:
    codes = []
    if old.ink & BRIGHT and not new.ink & BRIGHT:
        codes.append(0)  # BBS terminals have no other way to turn bold off
        old = pen_of(old.charset, old.mono, GREY, BLACK)
    if new.ink & BRIGHT and not old.ink & BRIGHT:
        codes.append(1)
    if (old.ink ^ new.ink) & ~BRIGHT:
        codes.append(30 + (new.ink & ~BRIGHT))
    if old.paper != new.paper:
        codes.append(40 + new.paper)
    return f"\x1b[{';'.join(map(str, codes))}m"


_BLANK = (" ", GREY, BLACK)


class SentScreen:
    """What one terminal has been sent since it was cleared. It is next sent only what differs."""

    def __init__(self, charset: Charset, mono: bool) -> None:
        self._rows = [BLANK_ROW] * HEIGHT
        self._last_column: Cells = ()
        self._pen = pen_of(charset, mono, GREY, BLACK)
        self._cursor = 0

    def update(self, rows: Iterable[tuple[int, bytes]], rest_x: int, rest_y: int) -> bytes:
        """The bytes that bring these numbered rows up to date, and then rest the cursor."""
        out: list[bytes] = []
        sent, pen, cursor = self._rows, self._pen, self._cursor
        for y, row in rows:
            if row != sent[y]:
                if change := row_change(sent[y], row, pen):
                    start, text, end, pen = change
                    out += (move(cursor, y * _COLUMNS + start), text)
                    cursor = y * _COLUMNS + end
                sent[y] = row
        self._pen, self._cursor = pen, rest_y * _COLUMNS + rest_x
        out.append(move(cursor, self._cursor))
        return b"".join(out)

    def update_last_column(self, cells: Cells) -> bytes:
        """Column 80, from the top. Terminals differ on where it leaves the cursor: it goes home."""
        if cells == self._last_column:
            return b""
        out = b""
        for y, (old, new) in enumerate(zip_longest(self._last_column, cells, fillvalue=_BLANK)):
            if old != new:
                text, self._pen = _encode_cell(new, self._pen)
                out += b"\x1b[%d;%dH%b" % (y + 1, WIDTH + 1, text)
        self._last_column, self._cursor = cells, 0
        return out + b"\x1b[H"
