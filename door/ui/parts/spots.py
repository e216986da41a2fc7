"""Spots on the felt for a stake, and three ways to lay them out."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, FELT, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.boxes import draw_box
from door.ui.drawing.dice import Die, draw_die
from door.ui.parts.part import At, Part
from door.ui.spans import Span, dim

_TALL = 7
_CELL = 22


class Chip(Struct, frozen=True):
    """A stake, or how it was settled. Its text has a sign once it is won or lost."""

    text: str
    state: Literal["riding", "won", "lost", "pushed"]


_CHIP_COLOURS = {"riding": YELLOW, "won": LIME, "lost": PINK, "pushed": WHITE}


class Spot(Struct, frozen=True, cache_hash=True):
    key: str
    title: str
    wins_on: str = ""
    odds: int = 1  # paid to 1
    chips: tuple[Chip, ...] = ()
    is_open: bool = True
    hit: str = ""  # what of `wins_on` has just come up
    say: str = ""


class Spots(Part, frozen=True):
    target = "spots"

    at: At
    spots: tuple[Spot, ...]

    def words(self) -> Sequence[str]:
        return [spot.say for spot in self.spots if spot.say]


class FaceSpots(Spots, frozen=True):
    """A die for each number. It wins on that face."""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        draw_box(canvas, self.at, (12 * len(self.spots) + 1, _TALL), on=BLACK)
        for index, spot in enumerate(self.spots):
            _draw_face_spot(canvas, (x + 1 + 12 * index, y), spot, canvas.key(spot.key))


class SumSpots(Spots, frozen=True):
    """Side by side, each with the sums that win it."""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for index, spot in enumerate(self.spots):
            _draw_sum_spot(canvas, (x + 24 * index, y), spot, canvas.key(spot.key))


class GridSpots(Spots, frozen=True):
    """Two to a row. One that takes no bet just now has no key beside it."""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        _draw_grid(canvas, self.at, (len(self.spots) + 1) // 2)
        for index, spot in enumerate(self.spots):
            at = x + 1 + index % 2 * (_CELL + 1), y + 1 + index // 2 * 3
            _draw_cell(canvas, at, spot, canvas.key(spot.key, f" {spot.key} "))


@drawn_once
def _draw_face_spot(canvas: Canvas, at: At, spot: Spot, key: Span) -> None:
    x, y = at
    _draw_marks(canvas, at, 11, spot)
    draw_die(canvas, x + 2, y + 1, Die(int(spot.wins_on), "small", GREY, on=BLACK))
    canvas.put_spans(x + 5, y + 5, (key,), BLACK)


@drawn_once
def _draw_sum_spot(canvas: Canvas, at: At, spot: Spot, key: Span) -> None:
    (x, y), width, on = at, 23, BLACK if spot.hit else FELT
    sums = [(f"[{n}]", YELLOW) if n == spot.hit else dim(f" {n} ") for n in spot.wins_on.split()]
    draw_box(canvas, at, (width, _TALL), edge=WHITE)
    _draw_marks(canvas, at, width, spot)
    canvas.centre(x, y + 1, width, (key, f"  {spot.title}"), on)
    canvas.centre(x, y + 3, width, sums, on)
    canvas.centre(x, y + 5, width, (f"pays {spot.odds} to 1",), on)


def _draw_marks(canvas: Canvas, at: At, width: int, spot: Spot) -> None:
    """A spot that has come up is lit by double rules, and its stake lies at its foot."""
    if spot.hit:
        draw_box(canvas, at, (width, _TALL), on=BLACK, edge=YELLOW, lines="╔═╗ ╚╝")
    for chip in spot.chips:
        canvas.centre(
            at[0], at[1] + _TALL - 1, width, ((f" {chip.text} ", _CHIP_COLOURS[chip.state]),), BLACK
        )


@drawn_once
def _draw_grid(canvas: Canvas, at: At, rows: int) -> None:
    bar, gap = "─" * _CELL, " " * _CELL
    lines = [f"┌{bar}┬{bar}┐", *([f"│{gap}│{gap}│"] * 2 + [f"├{bar}┼{bar}┤"]) * rows]
    for y, line in enumerate([*lines[:-1], f"└{bar}┴{bar}┘"], at[1]):
        canvas.put(at[0], y, line)


@drawn_once
def _draw_cell(canvas: Canvas, at: At, spot: Spot, key: Span) -> None:
    x, y = at
    if spot.is_open:
        canvas.put_spans(x, y, (key,), BLACK)
    canvas.put_spans(x + 4, y, (spot.title if spot.is_open else dim(spot.title),))
    canvas.put_spans(x + 1, y + 1, (dim(f"{spot.wins_on:<17}{spot.odds}:1"),))
    for row, chip in enumerate(spot.chips, y):
        canvas.put(x + _CELL - len(chip.text), row, chip.text, _CHIP_COLOURS[chip.state], BLACK)
