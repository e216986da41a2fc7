"""Fitting Unicode text to the cells of a terminal, in the characters that it has."""

import unicodedata
from functools import lru_cache
from typing import Literal

from door.text import printable, to_ascii

Charset = Literal["cp437", "utf-8", "ascii"]
RIGHT_HALF = ""  # the cell that a wide character spills into

_LINES = bytes(range(0xB3, 0xDB)).decode("cp437")
_ASCII_ART = str.maketrans(
    dict.fromkeys(_LINES, "+")
    | dict(zip("│║─═█▓▒░▀▄▌▐■·∙«»≡°", '||-=##:."_||*..<>=o', strict=True))
)
_MOST_MARKS = 4  # on one letter; more would tower over the rows above


@lru_cache(maxsize=4096)
def glyphs_of(text: str, charset: Charset) -> tuple[str, ...]:
    """What goes in each cell. None of it is a control code."""
    if charset == "ascii":
        return tuple(to_ascii(text.translate(_ASCII_ART)))
    on_a_pc = printable(text)
    return tuple(on_a_pc) if charset == "cp437" or on_a_pc == text else _in_any_script(text)


def _in_any_script(text: str) -> tuple[str, ...]:
    from wcwidth import wcwidth

    glyphs: list[str] = []
    letter = -1
    for char in unicodedata.normalize("NFC", text):
        if char.isspace():
            char = " "
        elif not char.isprintable():
            continue
        if (width := wcwidth(char)) > 0:
            letter = len(glyphs)
            glyphs += [char, RIGHT_HALF][:width]
        elif glyphs and len(glyphs[letter]) <= _MOST_MARKS:
            glyphs[letter] += char
    return tuple(glyphs)


def shortened_to(glyphs: tuple[str, ...], width: int) -> tuple[str, ...]:
    """The start of a name and its end, where the board that tells two namesakes apart is."""
    if len(glyphs) <= width:
        return glyphs
    end = 0
    if glyphs[-1] == ")" and "(" in glyphs:
        end = min(width // 2, glyphs[::-1].index("(") + 1)
    start = width - end - 1
    head = glyphs[:start] if glyphs[start] != RIGHT_HALF else (*glyphs[: start - 1], " ")
    tail = glyphs[len(glyphs) - end :]
    return (*head, "~", *(tail if tail[:1] != (RIGHT_HALF,) else (" ", *tail[1:])))
