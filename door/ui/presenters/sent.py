"""What one caller's terminal has been sent, so that it is next sent only what differs."""

from collections.abc import Iterable
from itertools import zip_longest

from door.ui.cells import BLANK_ROW, HEIGHT, WIDTH, Cells, MarkedLetter, packed
from door.ui.colours import BLACK, GREY
from door.ui.glyphs import Charset
from door.ui.presenters.escapes import COLUMNS, encode, move, pen_of, row_change

_BLANK = (" ", GREY, BLACK)


class SentScreen:
    """It starts as a screen that has just been cleared."""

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
                    out += (move(cursor, y * COLUMNS + start), text)
                    cursor = y * COLUMNS + end
                sent[y] = row
        self._pen, self._cursor = pen, rest_y * COLUMNS + rest_x
        out.append(move(cursor, self._cursor))
        return b"".join(out)

    def update_last_column(self, cells: Cells) -> bytes:
        """Column 80, from the top. Terminals differ on where it leaves the cursor: it goes home."""
        if cells == self._last_column:
            return b""
        out = b""
        marked: list[MarkedLetter] = []
        for y, (old, new) in enumerate(zip_longest(self._last_column, cells, fillvalue=_BLANK)):
            if old != new:
                char, ink, paper = new
                text, self._pen = encode(packed((char,), ink, paper, marked), self._pen)
                out += b"\x1b[%d;%dH%b" % (y + 1, WIDTH + 1, text)
        self._last_column, self._cursor = cells, 0
        return out + b"\x1b[H"
