"""Following an art file's text and cursor movements, as its editor does."""

import os
import re
import unicodedata
from pathlib import Path

from door.ui.art.pen import Pen
from door.ui.art.sauce import Sauce, split_sauce
from door.ui.cells import Cell, Cells
from door.ui.colours import BLACK, GREY

LARGEST_FILE = 256 * 1024
COLUMNS = 80  # any more are cut off
_LONGEST_SAUCE = 128 + 5 + 255 * 64
_TALLEST = 500
_TOKENS = re.compile(
    r"\x1b\[(?:[|N][^\x0e]*\x0e?|M[BFLNS][^\x0e\x1b]*\x0e)\x0f?"  # ANSI music
    r"|\x1b\[([0-?]*+)[ -/]*+([@-~])"
    r"|\x1b.?|(.)",
    re.DOTALL,
)
_PC_GLYPHS = dict(zip(map(chr, range(32)), " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼", strict=True))
_PC_GLYPHS["\x7f"] = "⌂"
_EMPTY: Cell = (" ", GREY, BLACK)
_EMPTY_ROW = (_EMPTY,) * COLUMNS


def read_art_file(path: Path) -> tuple[Cells, ...]:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE)
        if file.read(1):  # keep its record, and cut it between two characters
            file.seek(-_LONGEST_SAUCE, os.SEEK_END)
            start = data.rpartition(b"\x1b")[0] or data.rpartition(b"\n")[0] or data
            data = start + b"\x1a" + file.read(_LONGEST_SAUCE)
    return read_art(data)


def read_art(data: bytes) -> tuple[Cells, ...]:
    """The picture's rows, down to the last that shows anything."""
    text, sauce = split_sauce(data)
    painter = _Painter(sauce)
    for token in _TOKENS.finditer(text):
        arguments, command, char = token.groups()
        if char:
            painter.write(char)
        elif command:
            painter.obey(command, arguments)
    rows = [tuple(row or _EMPTY_ROW) for row in painter.rows]
    while rows and rows[-1] == _EMPTY_ROW:
        rows.pop()
    return tuple(rows)


def _one_column_each(char: str) -> str:
    if char in _PC_GLYPHS:
        return _PC_GLYPHS[char]
    if unicodedata.category(char) in ("Mn", "Me", "Cf") and char != "\xad":
        return ""
    if unicodedata.east_asian_width(char) in "WF":
        return "??"
    return char if char.isprintable() else " "


class _Painter:
    def __init__(self, sauce: Sauce) -> None:
        self.rows: list[list[Cell] | None] = []
        self._y = self._x = 0
        self._saved = (0, 0)
        self._width = sauce.width
        self._wraps_late = sauce.wraps_late
        self._has_wrapped = False  # and has not moved since
        self._has_tabs = not sauce.is_present  # an editor writes byte 9 for its glyph
        self._pen = Pen(sauce.ice_colours)

    def write(self, char: str) -> None:
        if char == "\r":
            self._x = 0
        elif char == "\n":
            self._go(self._y if self._has_wrapped and self._wraps_late else self._y + 1, 0)
        elif char == "\t" and self._has_tabs:
            self._go(self._y, self._x // 8 * 8 + 8)
        else:
            for glyph in _one_column_each(char):
                self._fill(self._x, self._x + 1, glyph)
                self._go(*divmod(self._y * self._width + self._x + 1, self._width))
                self._has_wrapped = self._x == 0

    def obey(self, command: str, arguments: str) -> None:
        if arguments == "?33" and command in "hl":
            self._pen.ice_colours = command == "h"
        if arguments.startswith(("?", "=", "<", ">")):
            return
        parameters = [
            [int(digits[:4]) if digits.isdigit() else 0 for digits in parameter.split(":")]
            for parameter in arguments.split(";")
        ]
        numbers = [parameter[0] for parameter in parameters]
        if command == "m":
            self._pen.set_graphics(parameters)
        elif command == "t":
            self._pen.set_true_colour(numbers)
        elif command == "J":
            self._erase_screen(numbers[0])
        elif command == "K":
            self._erase_row(numbers[0])
        elif command == "s":
            self._saved = (self._y, self._x)
        else:
            self._move(command, numbers)

    def _move(self, command: str, numbers: list[int]) -> None:
        y, x, step = self._y, self._x, max(1, numbers[0])
        anywhere = (step - 1, [*numbers, 1][1] - 1)
        moves = {
            **{"A": (y - step, x), "B": (y + step, x), "C": (y, x + step), "D": (y, x - step)},
            **{"E": (y + step, 0), "F": (y - step, 0), "G": (y, step - 1), "d": (step - 1, x)},
            **{"H": anywhere, "f": anywhere, "u": self._saved},
        }
        self._go(*moves.get(command, (y, x)))

    def _erase_screen(self, part: int) -> None:
        if part == 0:
            del self.rows[self._y + 1 :]
            self._erase_row(part)
        elif part == 1:
            self.rows[: self._y] = [None] * self._y
            self._erase_row(part)
        elif part == 2:
            self.rows.clear()
            self._go(0, 0)

    def _erase_row(self, part: int) -> None:
        self._fill(self._x if part == 0 else 0, self._x + 1 if part == 1 else self._width, " ")

    def _fill(self, start: int, end: int, char: str) -> None:
        count = min(end, COLUMNS) - start
        if count <= 0 or self._y >= _TALLEST:
            return
        self.rows += [None] * (self._y + 1 - len(self.rows))
        row = self.rows[self._y] = self.rows[self._y] or list(_EMPTY_ROW)
        row[start : start + count] = [self._pen.cell(char)] * count

    def _go(self, y: int, x: int) -> None:
        self._has_wrapped = False
        self._y, self._x = min(max(y, 0), _TALLEST), min(max(x, 0), self._width - 1)
