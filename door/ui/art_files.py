"""A sysop's .ANS file, played onto cells so that it cannot scroll, recolour or query a terminal."""

import re

from door.ui.canvas import WIDTH, Cell, Cells
from door.ui.colours import BLACK, BRIGHT, GREY

LARGEST_FILE = 256 * 1024
_TALLEST = 500
_COLUMNS = 80
_TOKENS = re.compile(
    rb"\x1b\[[|N][^\x0e]*\x0e?"  # ANSI music
    rb"|\x1b\[([0-?]*)[ -/]*([@-~])"
    rb"|\x1b.?|(.)",
    re.DOTALL,
)

_EMPTY: Cell = (" ", GREY, BLACK)


def read_art(data: bytes) -> tuple[Cells, ...]:
    """The picture's rows, cut to the stage's width."""
    painter = _Painter()
    for token in _TOKENS.finditer(_as_cp437(_without_sauce(data))):
        arguments, command, byte = token.groups()
        if byte:
            painter.write(byte)
        elif command and not arguments.startswith((b"?", b"=")):
            numbers = [int(n[:4]) if n.isdigit() else 0 for n in arguments.split(b";")]
            painter.obey(command.decode(), numbers)
    height = max((y for (y, _), cell in painter.cells.items() if cell != _EMPTY), default=-1) + 1
    return tuple(
        tuple(painter.cells.get((y, x), _EMPTY) for x in range(WIDTH)) for y in range(height)
    )


def _without_sauce(data: bytes) -> bytes:
    if data[-128:].startswith(b"SAUCE"):
        comments = data[-128 + 104] if len(data) >= 128 else 0
        data = data[:-128]
        if comments and data[-(5 + 64 * comments) :].startswith(b"COMNT"):
            data = data[: -(5 + 64 * comments)]
    return data.partition(b"\x1a")[0]


def _as_cp437(data: bytes) -> bytes:
    try:
        return data.decode("utf-8-sig").encode("cp437", "replace")
    except UnicodeDecodeError:
        return data


class _Painter:
    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], Cell] = {}
        self.y = self.x = 0
        self.saved = (0, 0)
        self.colour, self.paper, self.bold, self.reverse = GREY, BLACK, 0, False

    def write(self, byte: bytes) -> None:
        if byte == b"\r":
            self.x = 0
        elif byte == b"\n":
            self._go(self.y + 1, 0)
        elif byte == b"\t":
            self._go(self.y, self.x // 8 * 8 + 8)
        else:
            char = byte.decode("cp437") if b" " <= byte < b"\xff" and byte != b"\x7f" else " "
            ink, paper = (self.paper, self.colour) if self.reverse else (self.colour, self.paper)
            self.cells[self.y, self.x] = (char, ink | self.bold, paper)
            self._go(*divmod(self.y * _COLUMNS + self.x + 1, _COLUMNS))

    def obey(self, command: str, numbers: list[int]) -> None:
        step = max(1, numbers[0])
        moves = {"A": (-step, 0), "B": (step, 0), "C": (0, step), "D": (0, -step)}
        if command in moves:
            self._go(self.y + moves[command][0], self.x + moves[command][1])
        elif command in "Hf":
            self._go(step - 1, [*numbers, 1][1] - 1)
        elif command == "J" and numbers[0] == 2:
            self.cells.clear()
            self._go(0, 0)
        elif command == "K":
            self.cells |= {(self.y, x): (" ", GREY, self.paper) for x in range(self.x, _COLUMNS)}
        elif command == "s":
            self.saved = (self.y, self.x)
        elif command == "u":
            self._go(*self.saved)
        elif command == "m":
            self._set_colours(numbers)

    def _set_colours(self, codes: list[int]) -> None:
        for code in codes:
            if code in (38, 48):
                return  # more than 16 colours, and what follows is not codes
            if code == 0:
                self.colour, self.paper, self.bold, self.reverse = GREY, BLACK, 0, False
            elif code in (1, 22):
                self.bold = BRIGHT if code == 1 else 0
            elif code in (7, 27):
                self.reverse = code == 7
            elif 30 <= code <= 37:
                self.colour = code - 30
            elif 40 <= code <= 47:
                self.paper = code - 40

    def _go(self, y: int, x: int) -> None:
        self.y, self.x = min(max(y, 0), _TALLEST), min(max(x, 0), _COLUMNS - 1)
