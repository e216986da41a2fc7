"""Block letters, for the logo and the flourishes."""

import re
from functools import lru_cache

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, GREY, SLATE, WHITE, YELLOW

_SHAPES = {
    "A": ("▄█████▄", "██   ██", "███████", "██   ██", "██   ██"),
    "B": ("██████▄", "██   ██", "██████ ", "██   ██", "██████▀"),
    "C": ("▄█████▄", "██   ▀▀", "██     ", "██   ▄▄", "▀█████▀"),
    "D": ("██████▄", "██   ██", "██   ██", "██   ██", "██████▀"),
    "E": ("███████", "██     ", "█████  ", "██     ", "███████"),
    "F": ("███████", "██     ", "█████  ", "██     ", "██     "),
    "G": ("▄█████▄", "██   ▀▀", "██  ▄▄▄", "██   ██", "▀█████▀"),
    "H": ("██   ██", "██   ██", "███████", "██   ██", "██   ██"),
    "I": ("████", " ██ ", " ██ ", " ██ ", "████"),
    "J": ("     ██", "     ██", "     ██", "██   ██", "▀█████▀"),
    "K": ("██  ▄██", "██▄██▀ ", "████   ", "██▀██▄ ", "██  ▀██"),
    "L": ("██     ", "██     ", "██     ", "██     ", "███████"),
    "M": ("▄██▄▄██▄", "██▀██▀██", "██ ▀▀ ██", "██    ██", "██    ██"),
    "N": ("██▄  ██", "███▄ ██", "██▀█▄██", "██ ▀███", "██  ▀██"),
    "O": ("▄█████▄", "██   ██", "██   ██", "██   ██", "▀█████▀"),
    "P": ("██████▄", "██   ██", "██████▀", "██     ", "██     "),
    "Q": ("▄█████▄", "██   ██", "██   ██", "██ ▀▄█▀", "▀███▀█▄"),
    "R": ("██████▄", "██   ██", "██████ ", "██  ▀█▄", "██   ██"),
    "S": ("▄██████", "██     ", "▀█████▄", "     ██", "██████▀"),
    "T": ("██████", "  ██  ", "  ██  ", "  ██  ", "  ██  "),
    "U": ("██   ██", "██   ██", "██   ██", "██   ██", "▀█████▀"),
    "V": ("██   ██", "██   ██", "██▄ ▄██", " ██▄██ ", "  ▀█▀  "),
    "W": ("██    ██", "██    ██", "██ ▄▄ ██", "██▄██▄██", "▀██▀▀██▀"),
    "X": ("██   ██", "▀██▄██▀", "  ███  ", "▄██▀██▄", "██   ██"),
    "Y": ("██  ██", "██  ██", "▀████▀", "  ██  ", "  ██  "),
    "Z": ("███████", "   ▄██▀", " ▄██▀  ", "██▀    ", "███████"),
    "!": ("██", "██", "██", "▀▀", "██"),
    " ": ("  ",) * 5,
}
# For a longer word, or a number: five rows of three pixels, each row an octal digit.
_NARROW = dict(
    re.findall(
        r"(.)=(\d+)",
        "A=25755 B=65656 C=34443 D=65556 E=74647 F=74644 G=34553 H=55755 I=72227 "
        "J=11152 K=55655 L=44447 M=57755 N=65555 O=25552 P=65644 Q=25573 R=65655 "
        "S=34216 T=72222 U=55557 V=55552 W=55775 X=55255 Y=55222 Z=71247 0=75557 "
        "1=26227 2=71747 3=71317 4=55711 5=74717 6=74757 7=71122 8=75757 9=75717 "
        " =00000 !=22202 '=22000 -=00700 .=00002 &=25253 ",
    )
)
HEIGHT = 5
GOLD = (WHITE, YELLOW, YELLOW, YELLOW, BROWN)  # by row
ASH = (GREY, GREY, GREY, GREY, SLATE)
# In half blocks a letter can have the width that it needs.
_OWN_WIDTH = {
    "W": ("10001", "10001", "10101", "10101", "01010"),
    "N": ("1001", "1101", "1011", "1001", "1001"),
    "$": ("00100", "01111", "10100", "01110", "00101", "11110"),
    "+": ("000", "010", "111", "010", "000"),
    "?": ("111", "001", "011", "000", "010"),
    "/": ("001", "001", "010", "100", "100"),
    "!": ("1", "1", "1", "0", "1"),
    " ": ("0",) * 5,
}
_HALF_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}


def draw_headline(
    canvas: Canvas, y: int, word: str, x: int, width: int, shades: tuple[int, ...] = GOLD
) -> None:
    """In the middle of `width`, on black. What block letters cannot hold is spelt small."""
    rows = _in_blocks(word.upper(), width - 2)
    if not rows:
        canvas.centre(x, y + HEIGHT // 2, width, ((word, shades[1]),), BLACK)
    for row, (text, colour) in enumerate(zip(rows, shades, strict=False)):
        if canvas.look.ascii:
            text = text.translate(str.maketrans("▄▀", "##"))
        canvas.put(x + (width - len(text)) // 2, y + row, text, colour, BLACK)


@lru_cache(maxsize=512)
def _in_blocks(word: str, room: int) -> list[str]:
    """In the grandest letters that fit."""
    fonts: list[tuple[list[tuple[str, ...]], str]] = []
    if set(word) <= _SHAPES.keys():
        fonts += [([_SHAPES[letter] for letter in word], gap) for gap in ("  ", " ")]
    if set(word) <= _NARROW.keys():
        fonts += [([_narrow(letter, wide) for letter in word], " " * wide) for wide in (2, 1)]
    for letters, gap in fonts:
        rows = [gap.join(row) for row in zip(*letters, strict=True)]
        if rows and len(rows[0]) <= room:
            return rows
    return []


def _narrow(letter: str, wide: int) -> tuple[str, ...]:
    pixels = str.maketrans({"0": " " * wide, "1": "█" * wide})
    return tuple(f"{int(row):03b}".translate(pixels) for row in _NARROW[letter])


def has_pixels(line: str) -> bool:
    return all(each in _OWN_WIDTH or each in _NARROW for each in line)


@lru_cache(maxsize=1024)
def in_pixels(line: str) -> list[str]:
    """Three rows of half blocks, whose top half row is clear but for the tip of a $."""
    shapes = [_OWN_WIDTH.get(each) or [f"{int(row):03b}" for row in _NARROW[each]] for each in line]
    tall = [("0" * len(shape[0]), *shape)[-6:] for shape in shapes]
    rows = ["0".join(row) for row in zip(*tall, strict=True)]
    return [
        "".join(_HALF_BLOCKS[above + below] for above, below in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    ]


@drawn_once
def draw_bulbs(canvas: Canvas, x: int, y: int, width: int, step: int) -> None:
    """A string of lights, which chase each other as `step` counts."""
    for index, column in enumerate(range(x, x + width, 3)):
        canvas.put(column, y, "■" if (index + step) % 2 else "∙", YELLOW, BLACK)
