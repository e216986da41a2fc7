"""The colours that art asks for, brought to sixteen inks on eight backgrounds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import dist

from door.ui.cells import Cell
from door.ui.colours import BLACK, BRIGHT, GREY

_VGA = tuple(
    tuple(bytes.fromhex(colour))
    for half in (
        "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa",
        "555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff",
    )
    for colour in half.split()
)
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)  # of xterm's colours 16 to 231
_FIRST_GREY = 232
_NEGATIVES = dict(zip(" ▀▄▌▐░▒▓", "█▄▀▐▌▓▒░", strict=True))


class Pen:
    _exact_ink: int | None  # named outright, so that bold does not brighten it
    _exact_paper: int | None

    def __init__(self, ice_colours: bool) -> None:
        self.ice_colours = ice_colours
        self._reset()

    def cell(self, char: str) -> Cell:
        ink = self._ink if self._exact_ink is None else self._exact_ink
        paper = self._paper if self._exact_paper is None else self._exact_paper
        if self._reverse:
            ink, paper = paper, ink
        if self._bold and self._exact_ink is None:
            ink |= BRIGHT
        if self._blink and self.ice_colours and self._exact_paper is None:
            paper |= BRIGHT
        return _on_dark_paper(" " if self._hidden else char, ink, paper)

    def set_graphics(self, parameters: list[list[int]]) -> None:
        """`ESC [ ... m`. A parameter has several numbers where colons join them."""
        codes = (numbers[0] for numbers in parameters if len(numbers) == 1)
        for code in codes:
            if code in (38, 48):
                self._set_exact(code == 38, _extended(codes))
            else:
                self._obey(code)
        for code, *rest in parameters:
            if rest and code in (38, 48):
                # A colour space may come before red, green and blue.
                numbers = [rest[0], *rest[-3:]] if len(rest) > 4 else rest
                self._set_exact(code == 38, _extended(iter(numbers)))

    def set_true_colour(self, numbers: list[int]) -> None:
        """PabloDraw's `ESC [ 1;R;G;B t`, with 0 for the background."""
        if len(numbers) == 4 and numbers[0] in (0, 1):
            self._set_exact(numbers[0] == 1, _nearest(*numbers[1:]))
            self._bold_ends_exact |= numbers[0] == 1

    def _set_exact(self, is_ink: bool, colour: int | None) -> None:
        if colour is not None and is_ink:
            self._exact_ink, self._bold_ends_exact = colour, False
        elif colour is not None:
            self._exact_paper = colour

    def _reset(self) -> None:
        self._ink, self._paper = GREY, BLACK
        self._exact_ink = self._exact_paper = None
        self._bold = self._blink = self._reverse = self._hidden = False
        self._bold_ends_exact = False  # as it does in the editors that write `t`

    def _obey(self, code: int) -> None:
        if code == 0:
            self._reset()
        elif code in (1, 22):
            self._bold = code == 1
            if self._bold and self._bold_ends_exact:
                self._exact_ink = None
        elif code in (5, 6, 25):
            self._blink = code != 25
        elif code in (7, 27):
            self._reverse = code == 7
        elif code in (8, 28):
            self._hidden = code == 8
        else:
            self._set_colour(code)

    def _set_colour(self, code: int) -> None:
        if 30 <= code <= 39:
            self._ink, self._exact_ink = min(code - 30, GREY), None
        elif 40 <= code <= 49:
            self._paper, self._exact_paper = BLACK if code == 49 else code - 40, None
        elif 90 <= code <= 97:
            self._set_exact(True, code - 90 + BRIGHT)
        elif 100 <= code <= 107:
            self._set_exact(False, code - 100 + BRIGHT)


def _extended(numbers: Iterator[int]) -> int | None:
    """What follows 38 or 48: `5;N` or `2;R;G;B`."""
    kind = next(numbers, None)
    if kind == 2 and len(rgb := list(islice(numbers, 3))) == 3:
        return _nearest(*rgb)
    if kind != 5 or (index := next(numbers, 256)) > 255:
        return None
    if index < len(_VGA):
        return index
    if index >= _FIRST_GREY:
        level = 8 + 10 * (index - _FIRST_GREY)
        return _nearest(level, level, level)
    return _nearest(*(_CUBE_LEVELS[(index - len(_VGA)) // step % 6] for step in (36, 6, 1)))


@lru_cache(maxsize=256)
def _nearest(*rgb: int) -> int:
    return min(range(len(_VGA)), key=lambda colour: dist(_VGA[colour], rgb))


@lru_cache(maxsize=1024)
def _on_dark_paper(char: str, ink: int, paper: int) -> Cell:
    """A bright background would blink, so a block is drawn as its negative, in that ink."""
    if char == " " and not paper & BRIGHT:
        return " ", GREY, paper
    if not paper & BRIGHT:
        return char, ink, paper
    if char == " " or ink == paper:
        return "█", paper, BLACK
    if char in _NEGATIVES and (not ink & BRIGHT or char == "░"):
        return _NEGATIVES[char], paper, ink & ~BRIGHT
    dimmed = paper & ~BRIGHT
    # Text must stay legible where the dimmed background is its own colour.
    return char, paper if ink == dimmed and char != "█" else ink, dimmed
