"""Presenting pages as ANSI: only the cells that changed are sent."""

from collections.abc import Sequence
from functools import lru_cache

from door.ui.canvas import HEIGHT, WIDTH, Canvas, Look, Strip
from door.ui.colours import BLACK, GREY
from door.ui.glyphs import RIGHT_HALF, Charset, glyphs_of
from door.ui.page import Page
from door.ui.parts.part import Part
from door.ui.presenters.escapes import FRESH_PEN, Layers, Position, move, row_change
from door.ui.profile import Profile
from door.ui.prompt import Prompt, Target, offer_of
from door.ui.spans import key, with_money

PROMPT_ROW, LEGEND_ROW = 21, 22
CLEAR = b"\x1b[0m\x1b[2J\x1b[H"

_EMPTY: Sequence[Layers] = [()] * HEIGHT
_LEAST_ROOM = 8  # columns to type in


class AnsiPresenter:
    """Callers see much the same things, so each step keeps its results for all of them."""

    def __init__(self, profile: Profile) -> None:
        self._look = Look(BLACK, profile.mono, profile.charset)
        self._shown: Sequence[Layers] = ()
        self._pen = FRESH_PEN
        self._cursor: Position = (0, 0)
        self._lit: dict[Target, frozenset[str]] = {}
        self._label: Layers = ()  # the prompt's row, without what is typed there
        self._field = 0  # the column where typing starts

    def show(self, page: Page) -> bytes:
        start = b""
        felt = BLACK if self._look.mono else page.felt
        if not self._shown or felt != self._look.felt:
            self._look = Look(felt, self._look.mono, self._look.charset)
            self._shown, self._pen, self._cursor, start = _EMPTY, FRESH_PEN, (0, 0), CLEAR
        if page.prompt:  # between two prompts the keys stay as they are, and do not flicker
            self._lit = offer_of(page.prompt).lit
        look, lit = self._look, self._lit
        rows: list[list[Strip]] = [[] for _ in range(HEIGHT)]
        for part in page.parts:
            for strip in _drawing(part, look, lit.get(part.target)):
                rows[strip.y].append(strip)
        self._field, prompt = _prompt_drawing(page.prompt, look.charset)
        for strip in prompt:
            rows[strip.y].append(strip)
        self._label = tuple(rows[PROMPT_ROW])
        return start + self._update(list(map(tuple, rows)), page.typed)

    def retype(self, typed: str) -> bytes:
        """The same page with other text at its prompt."""
        return self._update(list(self._shown), typed)

    def tell(self, line: str) -> bytes:
        """Nothing: news has a place on the page."""
        return b""

    def answered(self) -> bytes:
        return b""

    def leave(self) -> bytes:
        return b"\x1b[0m\x1b[%d;1H\x1b[J" % (PROMPT_ROW + 1) if self._shown else b""

    def _update(self, rows: list[Layers], typed: str) -> bytes:
        mono, charset = self._look.mono, self._look.charset
        column, typing = _typing(self._field, typed, charset)
        rows[PROMPT_ROW] = self._label + typing
        out: list[bytes] = []
        pen, cursor = self._pen, self._cursor
        for y, (old, new) in enumerate(zip(self._shown, rows, strict=True)):
            if old != new and (change := row_change(old, new, pen, charset, mono)):
                out += (move(cursor, (change.start, y)), change.text)
                pen, cursor = change.pen, (change.end, y)
        self._shown, self._pen, self._cursor = rows, pen, (column, PROMPT_ROW)
        out.append(move(cursor, self._cursor))
        return b"".join(out)


@lru_cache(maxsize=8192)
def _drawing(part: Part, look: Look, lit: frozenset[str] | None) -> list[Strip]:
    canvas = Canvas(look, lit or frozenset())
    part.draw(canvas)
    return canvas.strips


@lru_cache(maxsize=1024)
def _prompt_drawing(prompt: Prompt | None, charset: Charset) -> tuple[int, list[Strip]]:
    """The column where typing starts, and the label and legend."""
    if prompt is None:
        return 0, []
    canvas, x = Canvas(Look(BLACK, mono=False, charset=charset)), 1
    for name, does in offer_of(prompt).legend:
        x = canvas.put_spans(x, LEGEND_ROW, (key(name), (f" {does}  ", GREY)))
    field = canvas.put_spans(1, PROMPT_ROW, (*with_money(prompt.label), " "))
    return min(field, WIDTH - _LEAST_ROOM), canvas.strips


@lru_cache(maxsize=1024)
def _typing(x: int, typed: str, charset: Charset) -> tuple[int, Layers]:
    """Where the cursor rests, and as much of the line's end as there is room for."""
    glyphs = glyphs_of(typed, charset)[-(WIDTH - 1 - x) :]
    visible = glyphs[1:] if glyphs[:1] == (RIGHT_HALF,) else glyphs
    canvas = Canvas(Look(BLACK, mono=False, charset=charset))
    return canvas.put(x, PROMPT_ROW, "".join(visible)), tuple(canvas.strips)
