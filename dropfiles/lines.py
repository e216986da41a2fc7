"""A drop file's lines, numbered from 1, and how a format describes its own."""

import codecs
import copy
import re
from collections.abc import Callable

from msgspec import Struct

from dropfiles.caller import BadDropFile, Caller

NUMBER = r"[-+]?[0-9]{1,20}(\.[0-9]*)?"
PORT = r"COM ?[0-9]*(:.*)?"

_FURTHEST_SHIFT = 4  # lines
_END_OF_FILE = b"\x1a"
_PADDING = " \t\r\0\x1a\xa0"


def decode(raw: bytes) -> str:
    """A board's text: CP437, unless it is sound UTF-8, which CP437 words hardly ever are."""
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp437")


class Lines:
    def __init__(self, raw: bytes) -> None:
        if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raw = raw.decode("utf-16", "replace").encode()
        raw = raw.removeprefix(codecs.BOM_UTF8)
        body, _, tail = raw.partition(_END_OF_FILE)
        if not tail.strip(_PADDING.encode() + b"\n"):
            raw = body
        # A lone CR ends a line, unless the file is plainly one of LFs with a CR inside a field.
        by_cr = raw.count(b"\r") > 2 * raw.count(b"\n") + 2
        self._lines = raw.splitlines() if by_cr else raw.removesuffix(b"\n").split(b"\n")
        self.count = len(self._lines) if raw else 0

    def shifted(self, line: int, by: int) -> "Lines":
        """With so many blank lines put in before this one; if negative, with so many taken out."""
        moved = copy.copy(self)
        before, after = self._lines[: line - 1], self._lines[line - 1 :]
        moved._lines = [*before, *[b""] * by, *after] if by > 0 else before + after[-by:]
        moved.count = len(moved._lines)
        return moved

    def text(self, line: int) -> str:
        return decode(self._lines[line - 1]).strip(_PADDING) if line <= self.count else ""

    def matches(self, line: int, pattern: str) -> bool:
        return re.fullmatch(pattern, self.text(line), re.IGNORECASE) is not None

    def number(self, line: int, least: int = 0, most: int | None = 2**31 - 1) -> int | None:
        if not self.matches(line, NUMBER):
            return None
        value = int(self.text(line).partition(".")[0])
        return value if least <= value and (most is None or value <= most) else None

    def holds(self, texts: dict[int, str]) -> bool:
        """Whether these lines are exactly so. The constants that a host writes give it away."""
        return all(self.text(line) == text for line, text in texts.items())

    def seconds(self, line: int, unit: int = 1, zero_is_no_limit: bool = False) -> int | None:
        """A negative time is a host's "unlimited", or a large one that overflowed."""
        value = self.number(line, least=1 if zero_is_no_limit else 0, most=None)
        return None if value is None else value * unit

    def screen_size(self, line: int) -> int | None:
        """In rows or in columns."""
        return self.number(line, least=1, most=1000)

    def name(self, *lines: int) -> str:
        """The first of these lines that holds anything."""
        for line in lines:
            if text := self.text(line):
                return text
        raise BadDropFile(f"line {lines[0]}: expected the caller's name, but it is blank")


class Format(Struct, frozen=True):
    name: str
    file_name: str  # a pattern
    fewest_lines: int
    marks: dict[int, tuple[str, str]]  # how to know it: a line's pattern, and that in words
    read: Callable[[Lines], Caller]
    last_name_line: int = 0  # a line too many or too few, up to here, moves the caller's name

    def misfits(self, lines: Lines) -> list[int]:
        return [line for line, mark in self.marks.items() if not lines.matches(line, mark[0])]

    def fits_exactly(self, lines: Lines) -> bool:
        return lines.count >= self.fewest_lines and not self.misfits(lines)

    def is_shifted(self, lines: Lines) -> bool:
        """Whether the file would fit better with lines put in, or taken out, above the name."""
        wrong = len(self.misfits(lines))
        return wrong > 0 and any(
            len(self.misfits(lines.shifted(line, by))) < wrong
            for line in range(1, self.last_name_line + 1)
            for by in range(-_FURTHEST_SHIFT, _FURTHEST_SHIFT + 1)
        )
