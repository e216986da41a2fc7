"""Drawing on the stage, whose cells each hold a Unicode character and its colours."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, wraps
from typing import Literal, TypeVarTuple

from msgspec import Struct

from door.ui.colours import BLACK, BRIGHT, CYAN, FELT, GREEN, GREY, PURPLE, WHITE
from door.ui.glyphs import RIGHT_HALF, Charset, glyphs_of, shortened_to
from door.ui.spans import Span, text_of

WIDTH, HEIGHT = 79, 24  # column 80 is left alone, since terminals disagree on when it wraps

Cell = tuple[str, int, int]  # a character, its ink and its paper
Cells = tuple[Cell, ...]
Align = Literal["left", "right"]
Ts = TypeVarTuple("Ts")

BLANK: Cell = (" ", BLACK, BLACK)
_FOR_GREY_ON = {GREEN: BLACK, PURPLE: WHITE}  # where grey text cannot be read


class Look(Struct, frozen=True, cache_hash=True):
    """All that a drawing depends on, besides the part itself and its lit keys."""

    felt: int
    mono: bool
    charset: Charset

    @property
    def ascii(self) -> bool:
        return self.charset == "ascii"


class Strip(Struct, frozen=True, eq=False):
    """A run of cells. Equal ones are nearly always one object, so they compare by identity."""

    x: int
    y: int
    cells: Cells
    has_wide: bool = False


class Canvas:
    """Collects what one part draws, clipped to the stage, as strips to lay over it."""

    def __init__(self, look: Look, lit: frozenset[str] = frozenset()) -> None:
        self.look = look
        self.lit = lit  # the keys of this part that the prompt offers
        self.strips: list[Strip] = []

    def put(self, x: int, y: int, text: str, colour: int = WHITE, on: int = FELT) -> int:
        """Returns the column after the text. No text can be a control code here."""
        paper = self.look.felt if on == FELT else on
        strip, end = _text_strip(x, y, text, colour, paper, self.look.charset)
        if strip:
            self.strips.append(strip)
        return end

    def put_spans(self, x: int, y: int, spans: Iterable[Span], on: int = FELT) -> int:
        for span in spans:
            x = self.put(x, y, *self._inked(span, on), on)
        return x

    def centre(self, x: int, y: int, width: int, spans: Sequence[Span], on: int = FELT) -> None:
        self.put_spans(x + max(0, width - self.width_of(text_of(spans))) // 2, y, spans, on)

    def fit(
        self, x: int, y: int, width: int, span: Span, *, align: Align = "left", on: int = FELT
    ) -> None:
        """Within `width` cells, shortened if it must be."""
        text, colour = self._inked(span, on)
        glyphs = shortened_to(glyphs_of(text, self.look.charset), width)
        self.put(x if align == "left" else x + width - len(glyphs), y, "".join(glyphs), colour, on)

    def width_of(self, text: str) -> int:
        return len(glyphs_of(text, self.look.charset))

    def key(self, key: str, shown: str = "") -> Span:
        """A key is cyan exactly while the prompt offers it."""
        return shown or key.upper(), CYAN if key in self.lit else GREY

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[int]], on: int = FELT) -> None:
        """Square pixels, two to a cell. A FELT pixel takes the colour `on`."""
        paper = self.look.felt if on == FELT else on
        for line in range(0, len(rows), 2):
            below = rows[line + 1] if line + 1 < len(rows) else [FELT] * len(rows[line])
            pairs = zip(rows[line], below, strict=True)
            self.lay(x, y + line // 2, [self._two_pixels(*pair, paper) for pair in pairs])

    def lay(self, x: int, y: int, cells: Iterable[Cell]) -> None:
        """Cells whose characters are each one column wide."""
        charset = self.look.charset
        fitted = (_cell((*glyphs_of(char, charset), " ")[0], *colours) for char, *colours in cells)
        if strip := _clipped(x, y, tuple(fitted)):
            self.strips.append(strip)

    def _inked(self, span: Span, on: int) -> tuple[str, int]:
        text, colour = (span, WHITE) if isinstance(span, str) else span
        if colour == GREY:
            colour = _FOR_GREY_ON.get(self.look.felt if on == FELT else on, GREY)
        return text, colour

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

    @lru_cache(maxsize=2048)
    def strips(look: Look, *arguments: Hashable) -> list[Strip]:
        canvas = Canvas(look)
        draw(canvas, *arguments)  # type: ignore[arg-type]
        return canvas.strips

    @wraps(draw)
    def stamp(canvas: Canvas, /, *arguments: *Ts) -> None:
        canvas.strips += strips(canvas.look, *arguments)

    return stamp


def composed(strips: Iterable[Strip]) -> Cells:
    """The row that these strips make, each over those before it."""
    row, has_wide = [BLANK] * WIDTH, False
    for strip in strips:
        if has_wide:
            _split_wide(row, strip.x)
            _split_wide(row, strip.x + len(strip.cells))
        row[strip.x : strip.x + len(strip.cells)] = strip.cells
        has_wide |= strip.has_wide
    return tuple(row)


def _split_wide(row: list[Cell], x: int) -> None:
    """Half of a wide character cannot be shown, so one that lies across `x` is rubbed out."""
    if 0 < x < WIDTH and row[x][0] == RIGHT_HALF:
        row[x - 1] = row[x] = _cell(" ", *row[x][1:])


@lru_cache(maxsize=16384)
def _text_strip(
    x: int, y: int, text: str, ink: int, paper: int, charset: Charset
) -> tuple[Strip | None, int]:
    cells = tuple([_cell(glyph, ink, paper) for glyph in glyphs_of(text, charset)])
    return _clipped(x, y, cells), x + len(cells)


@lru_cache(maxsize=8192)
def _clipped(x: int, y: int, cells: Cells) -> Strip | None:
    start, end = max(0, -x), max(0, WIDTH - x)
    shown = list(cells[start:end])
    if not shown or y not in range(HEIGHT):
        return None
    for place, cut in ((0, start), (-1, end)):
        if cut < len(cells) and cells[cut][0] == RIGHT_HALF:
            shown[place] = _cell(" ", *shown[place][1:])
    return Strip(max(0, x), y, tuple(shown), any(cell[0] == RIGHT_HALF for cell in shown))


@lru_cache(maxsize=4096)
def _cell(char: str, ink: int, paper: int) -> Cell:
    """A space has no ink, so that cells which look equal are equal."""
    return char, BLACK if char == " " else ink, paper
