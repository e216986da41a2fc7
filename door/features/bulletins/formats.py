"""A page in each of the text formats that boards display."""

import re
import struct
from collections.abc import Callable
from datetime import date

from door.base.text import inert, to_ascii
from door.features.bulletins.layout import Page, Row
from door.ui.colours import (
    BLACK,
    BLUE,
    BRIGHT,
    BROWN,
    CYAN,
    GREEN,
    GREY,
    PURPLE,
    RED,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)

Colours = Callable[[int, int], str]  # the code that selects an ink and a paper

_PC_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)  # pipe codes number colours as a PC does, not as ANSI does
# The nearest of WWIV's ten colours, as it comes. Its red may blink, and only one has a background.
_HEARTS = {
    WHITE: 1,
    CYAN: 9,
    TEAL: 9,
    YELLOW: 2,
    BROWN: 2,
    PURPLE: 3,
    RED: 3,
    GREEN: 5,
    BLUE: 7,
    SLATE: 7,
}
_GAMESRV_CODE = re.compile(r"\{([0-9A-Z_]+)\}")  # such as {PAUSE} or {SYSOPEMAIL}
_END_OF_FILE = b"\x1a"
_SAUCE = struct.Struct("<7s35s20s20s8sIBB4HBB22s")
_CHARACTERS, _ANSI = 1, 1  # SAUCE's data type and file type
_SQUARE_EIGHT_PIXELS = 0b10010  # its flags: no iCE colours, an 8-pixel font, square pixels


def txt(page: Page) -> bytes:
    return _encoded(plain_lines(page))


def ans(page: Page, today: date) -> bytes:
    # WWIV prints the rest of the line that holds the first Ctrl-Z, so that line ends there.
    art = _encoded(ansi_lines(page)) + _END_OF_FILE + b"\r\n"
    title, author, group = (
        text.encode("cp437").ljust(35) for text in (page.title, page.hall, "Dice Hall")
    )
    sauce = _SAUCE.pack(
        *(b"SAUCE00", title, author, group, f"{today:%Y%m%d}".encode(), len(art)),
        *(_CHARACTERS, _ANSI, 80, len(page.rows), 0, 0, 0, _SQUARE_EIGHT_PIXELS, b"IBM VGA"),
    )
    return art + _END_OF_FILE + sauce


def without_sauce(content: bytes) -> bytes:
    return content.partition(_END_OF_FILE)[0]


def pipe(page: Page) -> bytes:
    return _encoded([_coloured(row, _pipe_colours) for row in page.rows])


def msg(page: Page) -> bytes:
    return _encoded([_coloured(row, _ctrl_a_colours) for row in page.rows])


def wwiv(page: Page) -> bytes:
    """Heart codes cannot draw the dice, so it has the plain layout, in colour."""

    def coloured(row: Row) -> str:
        texts = ((span.ink, span.text if span.plain is None else span.plain) for span in row)
        line = "".join(f"\x03{_HEARTS.get(ink, 0)}{text}" for ink, text in texts if text)
        return f"{line.rstrip()}\x030"

    return _encoded([coloured(row) for row in page.rows])


def plain_lines(page: Page) -> list[str]:
    def plain(row: Row) -> str:
        text = "".join(span.text if span.plain is None else span.plain for span in row)
        return inert(to_ascii(text)).rstrip()

    return [plain(row) for row in page.rows]


def ansi_lines(page: Page) -> list[str]:
    return [_coloured(row, _ansi_colours) for row in page.rows]


def _encoded(lines: list[str]) -> bytes:
    text = "".join(f"{line}\r\n" for line in lines)
    return _GAMESRV_CODE.sub(r"(\1)", text).encode("cp437")


def _coloured(row: Row, colours: Colours) -> str:
    """A row sets its own colours and puts them back, as a board may pause between any two."""
    parts, current = [], None
    for span in row:
        if (span.ink, span.paper) != current:
            current = (span.ink, span.paper)
            parts.append(colours(*current))
        parts.append(span.text)
    if current not in (None, (GREY, BLACK)):
        parts.append(colours(GREY, BLACK))
    return "".join(parts)


def _ansi_colours(ink: int, paper: int) -> str:
    bold = ";1" if ink & BRIGHT else ""
    letters = f";3{ink & ~BRIGHT}" if ink != GREY else ""
    return f"\x1b[0{bold}{letters}{f';4{paper}' if paper else ''}m"


def _pipe_colours(ink: int, paper: int) -> str:
    return f"|{_PC_ORDER[ink & ~BRIGHT] | ink & BRIGHT:02}|{16 + _PC_ORDER[paper]}"


def _ctrl_a_colours(ink: int, paper: int) -> str:
    bold = "H" if ink & BRIGHT else ""
    letter = "KRGYBMCW"[ink & ~BRIGHT] if ink != GREY else ""
    return "".join(f"\x01{code}" for code in f"N{bold}{letter}{paper or ''}")
