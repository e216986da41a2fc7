"""The stage as cells. Each is two bytes, as on a PC: a CP437 glyph, and its colours."""

from collections.abc import Sequence

from msgspec import Struct

from door.text import printable

WIDTH, HEIGHT = 79, 24  # column 80 is left alone, since terminals disagree on when it wraps
ROW = 2 * WIDTH
BLANK = b" \0" * (WIDTH * HEIGHT)

BLACK, RED, GREEN, BROWN, BLUE, PURPLE, TEAL, GREY = range(8)
BRIGHT = 8  # text only: a bright background blinks on a BBS terminal
SLATE, PINK, LIME, YELLOW, SKY, ORCHID, CYAN, WHITE = range(8, 16)
FELT = -1  # stands for the page's own background

Strip = tuple[slice, bytes]  # a run of cells, and its place in the stage


class Look(Struct, frozen=True):
    """All that a drawing depends on, besides the widget itself."""

    felt: int
    mono: bool
    ascii: bool


class Canvas:
    """Collects what one widget draws, clipped to the stage, as strips to lay over it."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.strips: list[Strip] = []

    def put(self, x: int, y: int, text: str, colour: int = WHITE, on: int = FELT) -> int:
        """Returns the column after the text. No text can be a control code here."""
        glyphs = printable(text).encode("cp437")
        shown = glyphs[max(0, -x) : max(0, WIDTH - x)]
        if shown and 0 <= y < HEIGHT:
            paper = (self.look.felt if on == FELT else on) << 4
            cells = bytearray((0, paper | colour)) * len(shown)
            cells[::2] = shown
            # A space has no colour of its own, so that equal-looking cells are equal.
            plain = bytes(cells).replace(bytes((32, paper | colour)), bytes((32, paper)))
            self._lay(y * ROW + 2 * max(0, x), plain)
        return x + len(glyphs)

    def _lay(self, start: int, cells: bytes) -> None:
        if self.strips and self.strips[-1][0].stop == start:
            place, before = self.strips.pop()
            start, cells = place.start, before + cells
        self.strips.append((slice(start, start + len(cells)), cells))

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[int]], on: int = FELT) -> None:
        """Square pixels, two to a cell. A FELT pixel takes the colour `on`."""
        paper = self.look.felt if on == FELT else on
        for line in range(0, len(rows), 2):
            below = rows[line + 1] if line + 1 < len(rows) else [FELT] * len(rows[line])
            for column, pair in enumerate(zip(rows[line], below, strict=True)):
                top, bottom = (self._shade(pixel, paper) for pixel in pair)
                self.put(x + column, y + line // 2, *self._cell(top, bottom, paper))

    def _shade(self, pixel: int, paper: int) -> int:
        if self.look.mono:
            return {FELT: BLACK, BLACK: BLACK, WHITE: WHITE}.get(pixel, GREY)
        return paper if pixel == FELT else pixel

    def _cell(self, top: int, bottom: int, paper: int) -> tuple[str, int, int]:
        if top == bottom:
            needs_ink = top & BRIGHT or (self.look.mono and top != BLACK)
            return ("█", top, paper) if needs_ink else (" ", BLACK, top)
        if top & BRIGHT or (bottom == paper and not bottom & BRIGHT):
            return "▀", top, bottom & ~BRIGHT
        return "▄", bottom, top
