"""Presenting pages as ANSI: only the cells that changed are sent."""

import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from door.text import printable, to_ascii
from door.ui.canvas import (
    BLACK,
    BLANK,
    BRIGHT,
    GREY,
    ROW,
    SLATE,
    WHITE,
    WIDTH,
    Canvas,
    Look,
    Strip,
)
from door.ui.profile import Profile
from door.ui.widgets import Group, Page, Prompt, Widget, key, put_spans

PROMPT_ROW, OPTIONS_ROW = 21, 22
CLEAR = b"\x1b[0m\x1b[2J\x1b[H"

_GLYPHS = bytes(range(256)).decode("cp437")
_SPACE, _BLOCK = 0x20, 0xDB
_ASCII_ART = {
    **dict.fromkeys(_GLYPHS[0xB3:0xDB], "+"),
    **dict(zip("│║─═█▓▒░▀▄▌▐■·∙«»≡°", '||-=##:."_||*..<>=o', strict=True)),
}
_ONE_OR_ZERO = bytes([0, *[1] * 255])
_GAP = bytes(8)  # fewer unchanged cells than this mostly cost less to send again than to jump
_ANY_GAP = bytes(2)
_ROWS = range(0, len(BLANK), ROW)  # every position here is an offset into the stage
_split = struct.Struct(f"{ROW}s" * len(_ROWS)).unpack


class AnsiPresenter:
    """Callers see much the same things, so each step keeps its results for all of them."""

    def __init__(self, profile: Profile) -> None:
        self._charset, self._mono = profile.charset, profile.mono
        self._shown: Sequence[bytes] = ()
        self._felt = BLACK
        self._pen = GREY
        self._cursor = 0
        self._typed = ""
        self._field = 0  # the column where typing starts

    def show(self, page: Page) -> bytes:
        felt = BLACK if self._mono else page.felt
        self._field, prompt = _prompt_drawing(page.prompt)
        self._typed = self._visible(page.typed)
        ascii, widgets = self._charset == "ascii", page.widgets
        kept = next((n for n, each in enumerate(widgets) if type(each) is not Group), len(widgets))
        drawings = map(_drawer(felt, self._mono, ascii), widgets[kept:])
        stage = _composed(
            _backdrop(felt, self._mono, ascii, *widgets[:kept]),
            (*drawings, prompt, _typing(self._field, self._typed)),
        )
        if self._shown and felt == self._felt:
            return self._update(_split(stage))
        self._shown, self._felt, self._pen, self._cursor = _split(BLANK), felt, GREY, 0
        return CLEAR + self._update(_split(stage))

    def retype(self, typed: str) -> bytes:
        """The same page with other text at its prompt."""
        rows, before, self._typed = list(self._shown), self._typed, self._visible(typed)
        rows[PROMPT_ROW] = _retyped(rows[PROMPT_ROW], self._field, self._typed.ljust(len(before)))
        return self._update(rows)

    def tell(self, line: str) -> bytes:
        """Nothing: news has a place on the page."""
        return b""

    def answered(self) -> bytes:
        return b""

    def leave(self) -> bytes:
        return b"\x1b[0m\x1b[%d;1H\x1b[J" % (PROMPT_ROW + 1) if self._shown else b""

    def _visible(self, typed: str) -> str:
        return printable(typed)[-(WIDTH - 1 - self._field) :]

    def _update(self, rows: Sequence[bytes]) -> bytes:
        out: list[bytes] = []
        pen, cursor = self._pen, self._cursor
        for row, old, new in zip(_ROWS, self._shown, rows, strict=True):
            if old != new:
                start, text, end, pen = _row_change(old, new, pen, self._charset, self._mono)
                out += (_move(cursor, row + start), text)
                # Past the last column is not the start of the next row.
                cursor = row + end if end < ROW else -(row + ROW)
        rest = PROMPT_ROW * ROW + 2 * (self._field + len(self._typed))
        out.append(_move(cursor, rest))
        self._shown, self._pen, self._cursor = rows, pen, rest
        return b"".join(out)


@lru_cache(maxsize=512)
def _backdrop(felt: int, mono: bool, ascii: bool, *groups: Widget) -> bytes:
    """The groups that a page starts with, which seldom change."""
    return bytes(_composed(BLANK, map(_drawer(felt, mono, ascii), groups)))


def _composed(background: bytes, drawings: Iterable[list[Strip]]) -> bytearray:
    stage = bytearray(background)
    cells = memoryview(stage)
    for strips in drawings:
        for place, strip in strips:
            cells[place] = strip
    return stage


@lru_cache(maxsize=16384)
def _row_change(
    old: bytes, new: bytes, pen: int, charset: str, mono: bool
) -> tuple[int, bytes, int, int]:
    """Where the change starts, what to send, where that ends, and the pen that it leaves."""
    change = _runs(old, new, pen, charset, mono, _GAP)
    if not BLANK.startswith(old):
        return change
    # On a cleared screen, jumping a shadow saves two changes of colour.
    return min(change, _runs(old, new, pen, charset, mono, _ANY_GAP), key=lambda way: len(way[1]))


def _runs(
    old: bytes, new: bytes, pen: int, charset: str, mono: bool, gap: bytes
) -> tuple[int, bytes, int, int]:
    changed = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(ROW).translate(_ONE_OR_ZERO)
    changed += gap
    out: list[bytes] = []
    first = cursor = changed.find(1) & ~1
    while (start := changed.find(1, cursor)) >= 0:
        end = (changed.find(gap, start) + 1) & ~1
        text, pen = _encode(new[start & ~1 : end], pen, charset, mono)
        out += (_move(cursor, start & ~1), text)
        cursor = end
    return first, b"".join(out), cursor, pen


@cache
def _drawer(felt: int, mono: bool, ascii: bool) -> Callable[[Widget], list[Strip]]:
    @lru_cache(maxsize=4096)
    def drawing(widget: Widget) -> list[Strip]:
        canvas = Canvas(Look(felt, mono, ascii))
        widget.draw(canvas)
        return canvas.strips

    return drawing


@lru_cache(maxsize=1024)
def _retyped(row: bytes, x: int, text: str) -> bytes:
    above = BLANK[: PROMPT_ROW * ROW]
    return bytes(_composed(above + row, [_typing(x, text)])[len(above) :])


@lru_cache(maxsize=1024)
def _prompt_drawing(prompt: Prompt | None) -> tuple[int, list[Strip]]:
    canvas = Canvas(Look(BLACK, mono=False, ascii=False))
    if prompt is None:
        return 0, []
    x = 1
    for name, meaning in prompt.options:
        x = put_spans(canvas, x, OPTIONS_ROW, (key(name), (f" {meaning}  ", GREY)))
    return min(put_spans(canvas, 1, PROMPT_ROW, (*prompt.label, " ")), WIDTH - 8), canvas.strips


@lru_cache(maxsize=1024)
def _typing(x: int, text: str) -> list[Strip]:
    canvas = Canvas(Look(BLACK, mono=False, ascii=False))
    canvas.put(x, PROMPT_ROW, text, WHITE)
    return canvas.strips


@lru_cache(maxsize=8192)
def _move(cursor: int, to: int) -> bytes:
    """A negative `cursor` is at the right edge, in the row before that offset."""
    if cursor == to:
        return b""
    if cursor == -to:
        return b"\r\n"
    if cursor >= 0 and cursor // ROW == to // ROW:
        columns = abs(to - cursor) // 2
        return b"\x1b[%s%s" % (b"%d" % columns * (columns > 1), b"C" if to > cursor else b"D")
    return b"\x1b[%d;%dH" % (to // ROW + 1, to % ROW // 2 + 1)


@lru_cache(maxsize=8192)
def _encode(cells: bytes, pen: int, charset: str, mono: bool) -> tuple[bytes, int]:
    """The cells as text and colour codes, and the pen that they leave."""
    out = []
    for glyph, style in zip(cells[::2], cells[1::2], strict=True):
        if mono:
            style = GREY if style & 0x0F == SLATE else GREY | (style & BRIGHT)
        if glyph == _SPACE:
            style = style & 0xF0 | pen & 0x0F
        elif glyph == _BLOCK and charset != "ascii":
            style = pen & 0xF0 | style & 0x0F
        if style != pen:
            out.append(_change_pen(pen, style))
            pen = style
        char = _GLYPHS[glyph]
        out.append(_ASCII_ART.get(char) or to_ascii(char) if charset == "ascii" else char)
    return "".join(out).encode(charset), pen


def _change_pen(old: int, new: int) -> str:
    codes = []
    if old & BRIGHT and not new & BRIGHT:
        codes.append(0)  # BBS terminals have no other way to turn bold off
        old = GREY
    if new & BRIGHT and not old & BRIGHT:
        codes.append(1)
    if (old ^ new) & 0x07:
        codes.append(30 + (new & 0x07))
    if (old ^ new) & 0x70:
        codes.append(40 + (new >> 4))
    return f"\x1b[{';'.join(map(str, codes))}m"
