"""Presenting pages as ANSI: only the cells that changed are sent."""

import re
from functools import lru_cache

from door.term.canvas import (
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
from door.term.profile import Profile
from door.term.widgets import Page, Prompt, Widget, key, put_spans
from door.text import printable, to_ascii

PROMPT_ROW, OPTIONS_ROW = 21, 22
CLEAR = b"\x1b[0m\x1b[2J\x1b[H"

_GLYPHS = bytes(range(256)).decode("cp437")
_SPACE, _BLOCK = 0x20, 0xDB
_ASCII_ART = {
    **dict.fromkeys(_GLYPHS[0xB3:0xDB], "+"),
    **dict(zip("│║─═█▓▒░▀▄▌▐■·∙«»≡°", '||-=##:."_||*..<>=o', strict=True)),
}
# Changed bytes, bridging gaps of a few cells, which cost less to send again than to jump.
_CHANGES = re.compile(rb"[^\0](?:\0{0,7}[^\0])*")


class AnsiPresenter:
    def __init__(self, profile: Profile) -> None:
        self._charset, self._mono = profile.charset, profile.mono
        self._shown: bytes | bytearray | None = None
        self._felt = BLACK
        self._pen = GREY
        self._cursor = 0  # as an offset into the stage, like every position here
        self._typed = ""
        self._field = 0  # the column where typing starts

    def show(self, page: Page) -> bytes:
        look = Look(BLACK if self._mono else page.felt, self._mono, self._charset == "ascii")
        stage = bytearray(BLANK)
        for widget in page.widgets:
            for start, end, cells in _drawing(widget, look):
                stage[start:end] = cells
        self._field, strips = _prompt_drawing(page.prompt)
        self._typed = self._visible(page.typed)
        for start, end, cells in (*strips, *_typing(self._field, self._typed)):
            stage[start:end] = cells
        out = []
        if self._shown is None or look.felt != self._felt:
            out.append(CLEAR)
            self._shown, self._felt, self._pen, self._cursor = BLANK, look.felt, GREY, 0
        return self._update(stage, range(0, len(stage), ROW), out)

    def retype(self, typed: str) -> bytes:
        """The same page with other text at its prompt."""
        assert self._shown is not None
        stage, before, self._typed = bytearray(self._shown), self._typed, self._visible(typed)
        for start, end, cells in _typing(self._field, self._typed.ljust(len(before))):
            stage[start:end] = cells
        return self._update(stage, (PROMPT_ROW * ROW,), [])

    def tell(self, line: str) -> bytes:
        """Nothing: news has a place on the page."""
        return b""

    def answered(self) -> bytes:
        return b""

    def leave(self) -> bytes:
        return b"" if self._shown is None else b"\x1b[0m\x1b[%d;1H\x1b[J" % (PROMPT_ROW + 1)

    def _visible(self, typed: str) -> str:
        return printable(typed)[-(WIDTH - 1 - self._field) :]

    def _update(self, stage: bytearray, rows: range | tuple[int], out: list[bytes]) -> bytes:
        shown, pen, cursor = self._shown, self._pen, self._cursor
        assert shown is not None
        for row in rows:
            old, new = shown[row : row + ROW], stage[row : row + ROW]
            if old == new:
                continue
            difference = (int.from_bytes(old) ^ int.from_bytes(new)).to_bytes(ROW)
            for change in _CHANGES.finditer(difference):
                start, end = change.start() & ~1, (change.end() + 1) & ~1
                text, pen = _encode(bytes(new[start:end]), pen, self._charset, self._mono)
                out += (_move(cursor, row + start), text)
                # Past the last column is not the start of the next row.
                cursor = row + end if end < ROW else -(row + ROW)
        rest = PROMPT_ROW * ROW + 2 * (self._field + len(self._typed))
        out.append(_move(cursor, rest))
        self._shown, self._pen, self._cursor = stage, pen, rest
        return b"".join(out)


@lru_cache(maxsize=8192)
def _drawing(widget: Widget, look: Look) -> list[Strip]:
    canvas = Canvas(look)
    widget.draw(canvas)
    return canvas.strips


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
