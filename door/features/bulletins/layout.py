"""Each bulletin laid out once, as rows of coloured text, for all the text formats."""

import textwrap
import zlib
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from door.base.text import inert, shortened
from door.features.scores.catalogue import DETAIL_WIDTH, Line, ScoreList, Scores
from door.ui.canvas import Canvas, Look
from door.ui.cells import WIDTH, composed, rows_of, unpacked
from door.ui.colours import (
    BLACK,
    BROWN,
    CYAN,
    FELT,
    GREY,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
)
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.dice import SHAPES, Die

NEWS_TITLE = "News from the hall"
NO_NEWS = "Nothing has happened yet."

MEDALS = {1: YELLOW, 2: WHITE, 3: BROWN}
_MARGIN = "  "
_BANNER_ROWS = 5
_DICE_WIDTH = 3 * SHAPES["small"].pitch
_WORDS_WIDTH = 36
_FADE_WIDTH = WIDTH - _WORDS_WIDTH - _DICE_WIDTH
_ENTRY_WIDTH = WIDTH - DETAIL_WIDTH - 8  # a name, its leader and its value


class Span(Struct, frozen=True):
    text: str  # inert, in CP437
    ink: int = GREY
    paper: int = BLACK
    plain: str | None = None  # what stands for a decoration where there are no graphics


Row = list[Span]
Faces = tuple[int, ...]


class Page(Struct, frozen=True):
    title: str
    hall: str
    rows: list[Row]


def list_pages(scores: Scores) -> dict[str, Page]:
    found = {
        each.key: _page(scores, each.key, each.title, each.felt, _list(each))
        for each in scores.lists
    }
    return found | {"news": _page(scores, "news", NEWS_TITLE, TEAL, _news(scores.news))}


def emblem(key: str) -> Faces:
    """Three faces that always go with one bulletin."""
    throw = zlib.crc32(key.encode())
    return tuple(throw // 6**die % 6 + 1 for die in range(3))


def _page(scores: Scores, key: str, title: str, felt: int, body: list[Row]) -> Page:
    title, hall = inert(title), inert(scores.hall)
    foot = [[], [Span("─" * WIDTH, felt, plain="-" * WIDTH)], *_prose(scores.season, GREY)]
    return Page(title, hall, [*banner(title, hall, felt, emblem(key)), [], *body, *foot])


@lru_cache(maxsize=32)
def banner(title: str, hall: str, felt: int, faces: Faces) -> list[Row]:
    """Words on black, which fades on a slant into the felt where the dice lie."""
    edge = ("", GREY, "=" * WIDTH)
    words = [edge, (title, YELLOW, None), ("─" * len(title), felt, ""), (hall, WHITE, None), edge]
    rows = []
    for y, ((text, ink, plain), dice) in enumerate(zip(words, _dice(faces, felt), strict=True)):
        left = f"{_MARGIN}{text}"[:_WORDS_WIDTH].ljust(_WORDS_WIDTH)
        fade = f"{'  ' * (_BANNER_ROWS - 1 - y)}░░▒▒▓▓".ljust(_FADE_WIDTH, "█")
        rows.append([Span(left, ink, plain=plain), Span(fade, felt, plain=""), *dice])
    return rows


def _dice(faces: Faces, felt: int) -> list[Row]:
    canvas, pitch = Canvas(Look(felt, mono=False, charset="cp437")), SHAPES["small"].pitch
    draw_box(canvas, (0, 0), (_DICE_WIDTH, _BANNER_ROWS))
    for die, face in enumerate(faces):
        # Half a cell down, so that the dice and their shadows lie in the middle of the banner.
        pixels = Die(face, "small").pixels(canvas)
        canvas.pixels(die * pitch, 0, [[FELT] * len(pixels[0]), *pixels])
    rows = map(unpacked, rows_of(composed([canvas.strips]))[:_BANNER_ROWS])
    return [
        [
            Span(glyph * len(list(run)), ink, paper, plain="")
            for (glyph, ink, paper), run in groupby(row[:_DICE_WIDTH])
        ]
        for row in rows
    ]


def _list(listed: ScoreList) -> list[Row]:
    entries = [_entry(line) for line in listed.lines] or _prose(listed.when_empty, WHITE)
    return [*_prose(listed.note, CYAN), [], *entries]


def _entry(line: Line) -> Row:
    shown = inert(line.shown)[: _ENTRY_WIDTH // 2]
    name = shortened(inert(line.name), _ENTRY_WIDTH - len(shown) - 1)
    gap = _ENTRY_WIDTH - len(name) - len(shown)
    leader = f" {'·' * (gap - 2)} " if gap > 3 else " " * gap
    rank = f"{line.rank}." if line.rank else "*"
    return [
        Span(f"{rank:>5} ", MEDALS.get(line.rank or 1, GREY)),
        Span(name, WHITE if (line.rank or 1) <= len(MEDALS) else GREY),
        Span(leader, SLATE, plain=leader.replace("·", ".")),
        Span(shown, YELLOW),
        Span(f"  {inert(line.detail)[:DETAIL_WIDTH]}", TEAL),
    ]


def _news(items: list[tuple[str, str]]) -> list[Row]:
    rows = []
    for day, text in items:
        stamp = f"{_MARGIN}{inert(day):<8}"
        for part in textwrap.wrap(inert(text), WIDTH - len(stamp)):
            rows.append([Span(stamp, CYAN), Span(part, WHITE)])
            stamp = " " * len(stamp)
    return rows or _prose(NO_NEWS, WHITE)


def _prose(text: str, ink: int) -> list[Row]:
    parts = textwrap.wrap(inert(text), WIDTH - len(_MARGIN))
    return [[Span(_MARGIN + part, ink)] for part in parts]
