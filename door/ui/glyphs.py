"""Fitting Unicode text to the cells of a terminal, in the characters that it has."""

from itertools import dropwhile
from typing import Literal
from unicodedata import category

from door.base.text import fits_a_pc, printable, to_ascii, visible
from door.ui.caches import drawing_cache

Charset = Literal["cp437", "utf-8", "ascii"]
RIGHT_HALF = ""  # the cell that a wide character spills into

_LINES = bytes(range(0xB3, 0xDB)).decode("cp437")
_ASCII_ART = str.maketrans(
    dict.fromkeys(_LINES, "+")
    | dict(zip("│║─═█▓▒░▀▄▌▐■·∙«»≡°", '||-=##:."_||*..<>=o', strict=True))
)
_STYLE_SELECTORS = "\ufe0e\ufe0f"
_MOST_MARKS = 4  # on one letter; more would tower over the rows above


@drawing_cache(4096)
def glyphs_of(text: str, charset: Charset) -> tuple[str, ...]:
    """What goes in each cell. None of it is a control code."""
    if charset == "ascii":
        return tuple(to_ascii(text.translate(_ASCII_ART)))
    return tuple(printable(text)) if charset == "cp437" or fits_a_pc(text) else _in_any_script(text)


def width_of(text: str, charset: Charset = "utf-8") -> int:
    return len(glyphs_of(text, charset))


def wrapped(text: str, width: int, charset: Charset) -> list[str]:
    """Lines of at most so many cells, broken between words where that can be done."""
    glyphs, lines = glyphs_of(text, charset), []
    while len(glyphs) > width:
        end = next((at for at in range(width, 0, -1) if glyphs[at] == " "), width)
        if glyphs[end] == RIGHT_HALF:
            end = end - 1 or 2
        lines.append("".join(glyphs[:end]).rstrip())
        glyphs = tuple(dropwhile(" ".__eq__, glyphs[end:]))
    return [*lines, "".join(glyphs)] if glyphs else lines


def _in_any_script(text: str) -> tuple[str, ...]:
    from wcwidth import wcwidth

    glyphs: list[str] = []
    letter = -1
    for char in visible(text):
        # Terminals disagree on how wide a joined or restyled emoji is, so each stands alone.
        if not char.isprintable() or char in _STYLE_SELECTORS:
            continue
        if (width := wcwidth(char)) > 0:
            letter = len(glyphs)
            glyphs += [char, RIGHT_HALF][:width]
        elif glyphs and len(glyphs[letter]) <= _MOST_MARKS:
            glyphs[letter] += char
            if category(char) == "Mc" and glyphs[-1] != RIGHT_HALF:  # a vowel beside its letter
                glyphs.append(RIGHT_HALF)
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
