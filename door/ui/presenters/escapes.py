"""The fewest bytes that turn one row of cells into another. Text is encoded here, and only here."""

from functools import lru_cache
from itertools import groupby, zip_longest
from operator import ne

from msgspec import Struct

from door.ui.canvas import WIDTH, Cell, Cells, Strip, composed
from door.ui.colours import BLACK, BRIGHT, GREY, SLATE
from door.ui.glyphs import RIGHT_HALF, Charset

Layers = tuple[Strip, ...]  # one row, as the strips that were laid on it
Position = tuple[int, int]  # column and row
Pen = tuple[int, int]  # ink and paper

FRESH_PEN: Pen = (GREY, BLACK)
_GAP = 4  # fewer unchanged cells than this mostly cost less to send again than to jump


class Change(Struct, frozen=True):
    start: int
    text: bytes
    end: int
    pen: Pen  # as the text leaves it


@lru_cache(maxsize=16384)
def row_change(old: Layers, new: Layers, pen: Pen, charset: Charset, mono: bool) -> Change | None:
    cells = _cells_of(new)
    changed = bytes(map(ne, _cells_of(old), cells))
    if True not in changed:
        return None
    change = _runs(cells, changed, pen, charset, mono, _GAP)
    if old:
        return change
    # On a cleared screen, jumping a shadow saves two changes of colour.
    return min(change, _runs(cells, changed, pen, charset, mono, 1), key=lambda way: len(way.text))


@lru_cache(maxsize=8192)
def move(cursor: Position, to: Position) -> bytes:
    (x, y), (to_x, to_y) = cursor, to
    if cursor == to:
        return b""
    if to == (0, y + 1):
        return b"\r\n"
    if y != to_y:
        return b"\x1b[%d;%dH" % (to_y + 1, to_x + 1)
    columns = b"%d" % abs(to_x - x) if abs(to_x - x) > 1 else b""
    return b"\x1b[%s%s" % (columns, b"C" if to_x > x else b"D")


@lru_cache(maxsize=8192)
def _cells_of(row: Layers) -> Cells:
    return composed(row)


def last_column_change(
    old: Cells, new: Cells, pen: Pen, charset: Charset, mono: bool
) -> tuple[bytes, Pen]:
    """Column 80, from the top. Terminals differ on where it leaves the cursor, so it goes home."""
    out = b""
    for y, (before, cell) in enumerate(zip_longest(old, new, fillvalue=(" ", GREY, BLACK))):
        if before != cell:
            text, pen = _encode((cell,), pen, charset, mono)
            out += b"\x1b[%d;%dH%b" % (y + 1, WIDTH + 1, text)
    return out + b"\x1b[H", pen


def _runs(cells: Cells, changed: bytes, pen: Pen, charset: Charset, mono: bool, gap: int) -> Change:
    changed += bytes(gap)
    out: list[bytes] = []
    first = cursor = changed.find(True)
    while (start := changed.find(True, cursor)) >= 0:
        end = changed.find(bytes(gap), start)
        if end < WIDTH and cells[end][0] == RIGHT_HALF:
            end += 1
        text, pen = _encode(cells[start:end], pen, charset, mono)
        out += (move((cursor, 0), (start, 0)), text)
        cursor = end
    return Change(first, b"".join(out), cursor, pen)


@lru_cache(maxsize=8192)
def _encode(cells: Cells, pen: Pen, charset: Charset, mono: bool) -> tuple[bytes, Pen]:
    """The cells as text and colour codes, and the pen that they leave."""
    out = []
    if charset == "utf-8" and any(len(cell[0]) > 1 for cell in cells):
        cells = _with_marks_fenced(cells)
    for char, ink, paper in cells:
        if mono:
            ink, paper = GREY if ink == SLATE else GREY | (ink & BRIGHT), BLACK
        if char == " ":
            ink = pen[0]
        elif char == "█":
            paper = pen[1]
        if (ink, paper) != pen:
            out.append(_change_pen(pen, (ink, paper)))
            pen = ink, paper
        out.append(char)
    return "".join(out).encode(charset), pen


def _with_marks_fenced(cells: Cells) -> Cells:
    """Terminals disagree on how wide letters with marks are, so such a word is sent as one cell.

    Its place is blanked first, and the cursor is put after that place, wherever the word left it.
    """
    fenced: list[Cell] = []
    for (_, ink, paper), run in groupby(cells, key=lambda cell: (cell[0] == " ", *cell[1:])):
        glyphs = [cell[0] for cell in run]
        if max(map(len, glyphs)) > 1:
            blanks, word = " " * len(glyphs), "".join(glyphs)
            glyphs = [f"\x1b7{blanks}\x1b8\x1b7{word}\x1b8\x1b[{len(glyphs)}C"]
        fenced += [(glyph, ink, paper) for glyph in glyphs]
    return tuple(fenced)


@lru_cache(maxsize=1024)
def _change_pen(old: Pen, new: Pen) -> str:
    codes = []
    if old[0] & BRIGHT and not new[0] & BRIGHT:
        codes.append(0)  # BBS terminals have no other way to turn bold off
        old = FRESH_PEN
    if new[0] & BRIGHT and not old[0] & BRIGHT:
        codes.append(1)
    if (old[0] ^ new[0]) & ~BRIGHT:
        codes.append(30 + (new[0] & ~BRIGHT))
    if old[1] != new[1]:
        codes.append(40 + new[1])
    return f"\x1b[{';'.join(map(str, codes))}m"
