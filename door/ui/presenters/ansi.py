"""Presenting pages as ANSI: only the cells that changed are sent."""

from functools import lru_cache
from itertools import zip_longest

from door.ui.canvas import HEIGHT, WIDTH, Canvas, Cells, Look
from door.ui.colours import BLACK, GREY
from door.ui.drawing.boxes import MESSAGE_ROW
from door.ui.glyphs import RIGHT_HALF, Charset, glyphs_of
from door.ui.page import Page
from door.ui.parts.art import Art
from door.ui.parts.part import Part
from door.ui.parts.stage import Message
from door.ui.presenters.escapes import (
    FRESH_PEN,
    Layers,
    Position,
    last_column_change,
    move,
    row_change,
)
from door.ui.profile import Profile
from door.ui.prompt import Prompt, Target, offer_of
from door.ui.spans import key, with_money

PROMPT_ROW, LEGEND_ROW = 21, 22
CLEAR = b"\x1b[0m\x1b[2J\x1b[H"

Drawing = dict[int, Layers]  # what one part puts on each row that it touches

_NOTHING: Drawing = {}
_LEAST_ROOM = 8  # columns to type in


class AnsiPresenter:
    """Only rows under a part that changed are looked at. Callers see much the same things, so
    each step keeps its results for all of them."""

    def __init__(self, profile: Profile) -> None:
        self._look = Look(BLACK, profile.mono, profile.charset)
        self._drawings: list[Drawing] = []  # the prompt's, and then what is typed, come last
        self._rows: dict[int, Layers] = {}
        self._pen = FRESH_PEN
        self._cursor: Position = (0, 0)
        self._lit: dict[Target, frozenset[str]] = {}
        self._field = 0  # the column where typing starts
        self._last_column: Cells = ()
        self._art_rows = 0  # of a picture that has the screen to itself

    def show(self, page: Page) -> bytes:
        start = b""
        felt = BLACK if self._look.mono else page.felt
        if not self._drawings or felt != self._look.felt:
            self._look = Look(felt, self._look.mono, self._look.charset)
            self._drawings, self._rows, self._last_column = [], {}, ()
            self._pen, self._cursor, start = FRESH_PEN, (0, 0), CLEAR
        parts, art = page.parts, None
        if parts and isinstance(parts[0], Art):
            art = parts[0]
            if art.fills_screen and (page.prompt is None or page.prompt.any_key):
                return start + self._show_last_column(art) + self._show_alone(art, page)
            art = Art(art.rows[:MESSAGE_ROW])  # a real question needs its rows back
            parts = [art, *parts[1:]]
        if art or self._last_column:
            start += self._show_last_column(art)
        self._art_rows = 0
        if page.prompt:  # between two prompts the keys stay as they are, and do not flicker
            self._lit = offer_of(page.prompt).lit
        look, lit = self._look, self._lit
        drawings = [_drawing(part, look, lit.get(part.target)) for part in parts]
        self._field, prompt = _prompt_drawing(page.prompt, look.charset)
        column, typing = _typing(self._field, page.typed, look.charset)
        drawings += (prompt, typing)
        return start + self._replace(drawings, (column, PROMPT_ROW))

    def retype(self, typed: str) -> bytes:
        """The same page with other text at its prompt."""
        if self._art_rows:
            return b""
        column, self._drawings[-1] = _typing(self._field, typed, self._look.charset)
        return self._update([PROMPT_ROW], (column, PROMPT_ROW))

    def tell(self, line: str) -> bytes:
        """Nothing: news has a place on the page."""
        return b""

    def answered(self) -> bytes:
        return b""

    def leave(self, *, more_to_say: bool = True) -> bytes:
        if self._art_rows and not more_to_say:
            # Below the picture and its caption, unless that would scroll its top row away.
            return b"\x1b[0m\r\n" if self._art_rows < HEIGHT - 1 else b"\x1b[0m"
        return b"\x1b[0m\x1b[%d;1H\x1b[J" % (PROMPT_ROW + 1) if self._drawings else b""

    def _show_alone(self, art: Art, page: Page) -> bytes:
        """The picture, with the message or else the prompt wherever there is room."""
        last = page.parts[-1]
        label = page.prompt.label if page.prompt else ""
        caption = last.text[: WIDTH - 2] if isinstance(last, Message) else label
        x, y = art.room_for(caption) or (WIDTH - 1 - len(caption), HEIGHT - 1)
        canvas = Canvas(self._look)
        if caption:
            x = canvas.put_spans(x - 1, y, with_money(f" {caption} "), BLACK) - 1
        self._art_rows = len(art.rows)
        return self._replace([_drawing(art, self._look, None), _by_row(canvas)], (x, y))

    def _show_last_column(self, art: Art | None) -> bytes:
        look, before = self._look, self._last_column
        self._last_column = art.last_column(look.charset) if art else ()
        if before == self._last_column:
            return b""
        out, self._pen = last_column_change(
            before, self._last_column, self._pen, look.charset, look.mono
        )
        self._cursor = (0, 0)
        return out

    def _replace(self, drawings: list[Drawing], rest_at: Position) -> bytes:
        touched: set[int] = set()
        for old, new in zip_longest(self._drawings, drawings, fillvalue=_NOTHING):
            if old is not new:
                touched.update(old, new)
        self._drawings = drawings
        return self._update(sorted(touched), rest_at)

    def _update(self, touched: list[int], rest_at: Position) -> bytes:
        mono, charset, rows = self._look.mono, self._look.charset, self._rows
        out: list[bytes] = []
        pen, cursor = self._pen, self._cursor
        for y in touched:
            new: Layers = ()
            for drawing in self._drawings:
                if y in drawing:
                    new += drawing[y]
            old, rows[y] = rows.get(y, ()), new
            if old != new and (change := row_change(old, new, pen, charset, mono)):
                out += (move(cursor, (change.start, y)), change.text)
                pen, cursor = change.pen, (change.end, y)
        self._pen, self._cursor = pen, rest_at
        out.append(move(cursor, self._cursor))
        return b"".join(out)


def _by_row(canvas: Canvas) -> Drawing:
    drawing: Drawing = {}
    for strip in canvas.strips:
        drawing[strip.y] = (*drawing.get(strip.y, ()), strip)
    return drawing


@lru_cache(maxsize=8192)
def _drawing(part: Part, look: Look, lit: frozenset[str] | None) -> Drawing:
    canvas = Canvas(look, lit or frozenset())
    part.draw(canvas)
    return _by_row(canvas)


@lru_cache(maxsize=1024)
def _prompt_drawing(prompt: Prompt | None, charset: Charset) -> tuple[int, Drawing]:
    """The column where typing starts, and the label and legend."""
    if prompt is None:
        return 0, _NOTHING
    canvas, x = Canvas(Look(BLACK, mono=False, charset=charset)), 1
    for name, does in offer_of(prompt).legend:
        x = canvas.put_spans(x, LEGEND_ROW, (key(name), (f" {does}  ", GREY)))
    field = canvas.put_spans(1, PROMPT_ROW, (*with_money(prompt.label), " "))
    return min(field, WIDTH - _LEAST_ROOM), _by_row(canvas)


@lru_cache(maxsize=1024)
def _typing(x: int, typed: str, charset: Charset) -> tuple[int, Drawing]:
    """Where the cursor rests, and as much of the line's end as there is room for."""
    glyphs = glyphs_of(typed, charset)[-(WIDTH - 1 - x) :]
    visible = glyphs[1:] if glyphs[:1] == (RIGHT_HALF,) else glyphs
    canvas = Canvas(Look(BLACK, mono=False, charset=charset))
    return canvas.put(x, PROMPT_ROW, "".join(visible)), _by_row(canvas)
