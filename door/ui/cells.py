"""Cells, each a Unicode character and its colours, packed so that they copy and compare quickly.

A packed cell is four bytes: three for the character's code point, and one for its colours.
"""

import sys
from collections.abc import Iterable, Sequence
from itertools import count
from struct import Struct as Layout
from struct import pack, unpack
from weakref import WeakValueDictionary

from msgspec import Struct

from door.ui.glyphs import RIGHT_HALF

WIDTH, HEIGHT = 79, 24  # column 80 is left alone, since terminals disagree on when it wraps
CELL_BYTES = 4

Cell = tuple[str, int, int]  # a character, its ink and its paper
Cells = tuple[Cell, ...]

_INK, _PAPER = 24, 28  # the bits at which they start
_CODE = (1 << _INK) - 1
_WIDE = 1 << 31  # set in both halves of a wide character
_SPACE = ord(" ")
_ROW_BYTES = WIDTH * CELL_BYTES
_ONE_OR_ZERO = bytes([0, *[1] * 255])
_as_cell = Layout("<I").pack
_split_rows = Layout(f"{_ROW_BYTES}s" * HEIGHT).unpack

BLANK_ROW = _as_cell(_SPACE) * WIDTH
BLANK_STAGE = BLANK_ROW * HEIGHT


class MarkedLetter(Struct, weakref=True):
    """A letter with combining marks has no one code point, so it is lent a code past them all."""

    text: str
    code: int


# A letter stays in these for as long as some strip holds it.
_marked_by_text: WeakValueDictionary[str, MarkedLetter] = WeakValueDictionary()
_marked_by_code: WeakValueDictionary[int, MarkedLetter] = WeakValueDictionary()
_lendings = count()
_SPARE_CODES = range(sys.maxunicode + 1, _CODE + 1)


class Strip(Struct, frozen=True, gc=False):
    """Cells side by side, and where they lie among the stage's bytes."""

    extent: slice
    cells: bytes
    marked: tuple[MarkedLetter, ...]

    @property
    def y(self) -> int:
        return int(self.extent.start) // _ROW_BYTES


def packed(glyphs: Sequence[str], ink: int, paper: int, marked: list[MarkedLetter]) -> bytes:
    """Adds to `marked` the letters that must be held for as long as the cells are read."""
    colours, text = ink << _INK | paper << _PAPER, "".join(glyphs)
    if len(text) == len(glyphs) and all(glyphs):
        plain = bytearray(text, "utf-32-le")
        plain[CELL_BYTES - 1 :: CELL_BYTES] = bytearray([colours >> _INK]) * len(text)
        cells = bytes(plain)
    else:
        cells = _as_bytes([code | colours for code in _codes(glyphs, marked)])
    # A space has no ink, so that cells which look equal are equal.
    return cells.replace(_as_cell(_SPACE | colours), _as_cell(_SPACE | paper << _PAPER))


def numbers_of(cells: bytes) -> tuple[int, ...]:
    return unpack(f"<{len(cells) // CELL_BYTES}I", cells)


def cell_of(number: int) -> Cell:
    code, ink, paper = number & _CODE, number >> _INK & 15, number >> _PAPER & 7
    if code > sys.maxunicode:
        return _marked_by_code[code].text, ink, paper
    return chr(code) if code else RIGHT_HALF, ink, paper


def unpacked(cells: bytes) -> Cells:
    return tuple(map(cell_of, numbers_of(cells)))


def placed(x: int, y: int, cells: bytes, marked: Sequence[MarkedLetter] = ()) -> Strip | None:
    """As many of the cells as fall on the stage."""
    shown = cells[max(0, -x) * CELL_BYTES : max(0, WIDTH - x) * CELL_BYTES]
    if not shown or not 0 <= y < HEIGHT:
        return None
    start = y * _ROW_BYTES + max(0, x) * CELL_BYTES
    return Strip(slice(start, start + len(shown)), shown, tuple(marked))


def composed(drawings: Iterable[Iterable[Strip]], under: bytes = BLANK_STAGE) -> bytearray:
    """The stage that these strips make, each over those before it."""
    stage = bytearray(under)
    view = memoryview(stage)
    for strips in drawings:
        for strip in strips:
            view[strip.extent] = strip.cells
    return stage


def rows_of(stage: bytearray) -> list[bytes]:
    return list(_split_rows(stage))


def has_marks(cells: bytes) -> bool:
    return max(cells[2::CELL_BYTES]) > sys.maxunicode >> 16


def has_wide(cells: bytes) -> bool:
    return not cells[CELL_BYTES - 1 :: CELL_BYTES].isascii()  # _WIDE is the top bit


def without_halves(row: bytes) -> bytes:
    """Half of a wide character cannot be shown, so one that has lost the other is rubbed out."""
    numbers = list(numbers_of(row))
    lefts = {x for x, number in enumerate(numbers) if number & _WIDE and number & _CODE}
    rights = {x for x, number in enumerate(numbers) if not number & _CODE}
    alone = [x for x in lefts if x + 1 not in rights] + [x for x in rights if x - 1 not in lefts]
    for x in alone:
        numbers[x] = _SPACE | numbers[x] & 7 << _PAPER
    return _as_bytes(numbers)


def is_right_half(row: bytes, x: int) -> bool:
    return row.startswith(b"\0\0\0", x * CELL_BYTES)


def differences(old: bytes, new: bytes) -> bytes:
    """A byte for each cell of two rows, which is one where they differ and otherwise zero."""
    bits = int.from_bytes(old, "little") ^ int.from_bytes(new, "little")
    bits |= bits >> 16  # gathers each cell's bits in its first byte
    bits |= bits >> 8
    return bits.to_bytes(_ROW_BYTES, "little")[::CELL_BYTES].translate(_ONE_OR_ZERO)


def _codes(glyphs: Iterable[str], marked: list[MarkedLetter]) -> list[int]:
    codes: list[int] = []
    for glyph in glyphs:
        if glyph == RIGHT_HALF:
            codes[-1] |= _WIDE
            codes.append(_WIDE)
        elif len(glyph) == 1:
            codes.append(ord(glyph))
        else:
            marked.append(_marked_letter(glyph))
            codes.append(marked[-1].code)
    return codes


def _marked_letter(text: str) -> MarkedLetter:
    letter = _marked_by_text.get(text)
    if letter is None:
        letter = MarkedLetter(text, _SPARE_CODES[next(_lendings) % len(_SPARE_CODES)])
        _marked_by_text[text] = _marked_by_code[letter.code] = letter
    return letter


def _as_bytes(numbers: list[int]) -> bytes:
    return pack(f"<{len(numbers)}I", *numbers)
