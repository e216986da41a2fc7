"""Drawing on the stage, whose cells each hold a Unicode character and its colours."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import wraps
from typing import Literal, TypeVarTuple

from msgspec import Struct

from door.ui.caches import drawing_cache
from door.ui.cells import CELL_BYTES, Cell, MarkedLetter, Strip, packed, placed
from door.ui.colours import (
    BLACK,
    BRIGHT,
    BROWN,
    CYAN,
    FELT,
    GREEN,
    GREY,
    LIME,
    PINK,
    PURPLE,
    TEAL,
    WHITE,
)
from door.ui.glyphs import Charset, glyphs_of, shortened_to
from door.ui.spans import Span, text_of

Align = Literal["left", "right"]
Ts = TypeVarTuple("Ts")

_FOR_GREY_ON = {GREEN: BLACK, TEAL: BLACK, BROWN: WHITE, PURPLE: WHITE}  # where it cannot be read
# Inks that are faint on a light felt, and so are given a black ground.
_FAINT = {(ink, felt) for ink in (CYAN, LIME, PINK) for felt in (GREEN, TEAL)} | {(PINK, BROWN)}


class Look(Struct, frozen=True, cache_hash=True, gc=False):
    """All that a drawing depends on, besides the part itself and its lit keys."""

    felt: int
    mono: bool
    charset: Charset

    @property
    def ascii(self) -> bool:
        return self.charset == "ascii"

    @property
    def is_bare(self) -> bool:
        """It cannot show a picture made of coloured blocks."""
        return self.mono or self.ascii


class Canvas:
    """Collects what one part draws, clipped to the stage, as strips to lay over it."""

    def __init__(self, look: Look, lit: frozenset[str] = frozenset()) -> None:
        self.look = look
        self.lit = lit  # the keys of this part that the prompt offers
        self.strips: list[Strip] = []

    def put(self, x: int, y: int, text: str, colour: int = WHITE, on: int = FELT) -> int:
        """Returns the column after the text. No text can be a control code here."""
        return self._write(x, y, ((text, colour),), self._paper(on))

    def put_spans(self, x: int, y: int, spans: Iterable[Span], on: int = FELT) -> int:
        paper = self._paper(on)
        return self._write(x, y, tuple(_inked(span, paper) for span in spans), paper)

    def centre(self, x: int, y: int, width: int, spans: Sequence[Span], on: int = FELT) -> None:
        self.put_spans(x + max(0, width - self.width_of(text_of(spans))) // 2, y, spans, on)

    def fit(
        self, x: int, y: int, width: int, span: Span, *, align: Align = "left", on: int = FELT
    ) -> None:
        """Within `width` cells, shortened if it must be."""
        text, colour = _inked(span, self._paper(on))
        glyphs = shortened_to(glyphs_of(text, self.look.charset), width)
        self.put(x if align == "left" else x + width - len(glyphs), y, "".join(glyphs), colour, on)

    def width_of(self, text: str) -> int:
        return len(glyphs_of(text, self.look.charset))

    def key(self, key: str, shown: str = "") -> tuple[str, int]:
        """A key is cyan exactly while the prompt offers it."""
        return shown or key.upper(), CYAN if key in self.lit else GREY

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[int]], on: int = FELT) -> None:
        """Square pixels, two to a cell. A FELT pixel takes the colour `on`."""
        paper = self._paper(on)
        for line in range(0, len(rows), 2):
            below = rows[line + 1] if line + 1 < len(rows) else [FELT] * len(rows[line])
            pairs = zip(rows[line], below, strict=True)
            self.lay(x, y + line // 2, [self._two_pixels(*pair, paper) for pair in pairs])

    def lay(self, x: int, y: int, cells: Iterable[Cell]) -> None:
        """Cells whose characters are each one column wide."""
        marked: list[MarkedLetter] = []
        pieces = [
            packed((*glyphs_of(char, self.look.charset), " ")[:1], ink, paper, marked)
            for char, ink, paper in cells
        ]
        if strip := placed(x, y, b"".join(pieces), marked):
            self.strips.append(strip)

    def _paper(self, on: int) -> int:
        return self.look.felt if on == FELT else on

    def _write(self, x: int, y: int, texts: tuple[tuple[str, int], ...], paper: int) -> int:
        strip, end = _written(x, y, texts, paper, self.look.charset)
        if strip:
            self.strips.append(strip)
        return end

    def _two_pixels(self, top: int, bottom: int, paper: int) -> Cell:
        top, bottom = self._shade(top, paper), self._shade(bottom, paper)
        if top == bottom:
            needs_ink = top & BRIGHT or (self.look.mono and top != BLACK)
            return ("█", top, paper) if needs_ink else (" ", BLACK, top)
        if top & BRIGHT or (bottom == paper and not bottom & BRIGHT):
            return "▀", top, bottom & ~BRIGHT
        return "▄", bottom, top

    def _shade(self, pixel: int, paper: int) -> int:
        if self.look.mono:
            return {FELT: BLACK, BLACK: BLACK, WHITE: WHITE}.get(pixel, GREY)
        return paper if pixel == FELT else pixel


def drawn_once(draw: Callable[[Canvas, *Ts], None]) -> Callable[[Canvas, *Ts], None]:
    """For a piece that comes up again and again, such as a die. It cannot see the lit keys."""

    @drawing_cache(2048)
    def strips(look: Look, *arguments: Hashable) -> list[Strip]:
        canvas = Canvas(look)
        draw(canvas, *arguments)  # type: ignore[arg-type]
        return canvas.strips

    @wraps(draw)
    def stamp(canvas: Canvas, /, *arguments: *Ts) -> None:
        canvas.strips += strips(canvas.look, *arguments)

    return stamp


def _inked(span: Span, paper: int) -> tuple[str, int]:
    text, colour = (span, WHITE) if isinstance(span, str) else span
    return text, _FOR_GREY_ON.get(paper, GREY) if colour == GREY else colour


@drawing_cache(8192)
def _written(
    x: int, y: int, texts: tuple[tuple[str, int], ...], paper: int, charset: Charset
) -> tuple[Strip | None, int]:
    """What of the texts is on the stage, and the column after them."""
    marked: list[MarkedLetter] = []
    cells = b"".join(
        packed(glyphs_of(text, charset), ink, BLACK if (ink, paper) in _FAINT else paper, marked)
        for text, ink in texts
    )
    return placed(x, y, cells, marked), x + len(cells) // CELL_BYTES
