"""Dice cups, and the dice that are counted once a cup is lifted."""

from typing import Literal

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, FELT, GREY, RED, WHITE, YELLOW
from door.ui.drawing.dice import PIPS, SHAPES, Die, Size, draw_die

Mark = Literal["", "counts", "passed"]  # before the count has come to a die, and after

CUP_WIDTH, LIFTED_WIDTH, TINY_PITCH = 10, 7, 6
_TINY = 5  # pixels
_PALETTE = {".": FELT, "b": BROWN, "r": RED, "Y": YELLOW, "k": BLACK}
_DOWN = ("..bbbbbb..", ".bbbbbbbb.", ".bbbbbbbb.", ".bbbbbbbb.", "bbbbbbbbbb", "YYYYYYYYYY")
_LIFTED = (".......", "YYYYYYY", "bbbbbbb", ".bbbbb.", ".bbbbb.", ".bbbbb.")
_DOWN_IN_ASCII = ("  ______", " /      \\", "/________\\")
_LIFTED_IN_ASCII = ("_______", "\\     /", " \\___/")
_BRACKETS = {"": "({})", "counts": "[{}]", "passed": " {} "}


@drawn_once
def draw_cup(canvas: Canvas, x: int, y: int, label: str) -> None:
    """Mouth down, over its dice."""
    _draw_picture(canvas, x, y, _DOWN, _DOWN_IN_ASCII)
    canvas.centre(x + 2, y + 1, CUP_WIDTH - 4, (label,), FELT if canvas.look.is_bare else BROWN)


@drawn_once
def draw_lifted_cup(canvas: Canvas, x: int, y: int) -> None:
    _draw_picture(canvas, x, y, _LIFTED, _LIFTED_IN_ASCII)


def _draw_picture(
    canvas: Canvas, x: int, y: int, pixels: tuple[str, ...], lines: tuple[str, ...]
) -> None:
    if canvas.look.is_bare:
        for row, line in enumerate(lines, y):
            canvas.put(x, row, line)
    else:
        canvas.pixels(x, y, [[_PALETTE[pixel] for pixel in row] for row in pixels])


@drawn_once
def draw_marked_die(canvas: Canvas, x: int, y: int, face: int, size: Size, mark: Mark) -> None:
    """One that does not count goes dark, which shows without colour too."""
    if mark != "passed":
        draw_die(canvas, x, y, Die(face, size, _body(canvas, mark)))
    elif canvas.look.ascii:
        canvas.put(x + SHAPES[size].side // 2, y + 2, str(face), GREY)
    else:
        canvas.pixels(x, y, _flat_die(face, SHAPES[size].side, BLACK, GREY))


@drawn_once
def draw_tiny_die(canvas: Canvas, x: int, y: int, face: int, mark: Mark) -> None:
    """Thirty of these fit on the stage. One that counts is raised."""
    if canvas.look.ascii:
        canvas.put_spans(x + 1, y + 1, (in_brackets(face, mark),), BLACK)
        return
    body, pips = (BLACK, GREY) if mark == "passed" else (_body(canvas, mark), BLACK)
    gap, die = [[FELT] * _TINY], _flat_die(face, _TINY, body, pips)
    canvas.pixels(x, y, die + gap if mark == "counts" else gap + die)


def in_brackets(face: int, mark: Mark) -> tuple[str, int]:
    return _BRACKETS[mark].format(face), {"": WHITE, "counts": YELLOW, "passed": GREY}[mark]


def _body(canvas: Canvas, mark: Mark) -> int:
    return YELLOW if mark == "counts" and not canvas.look.mono else WHITE


def _flat_die(face: int, side: int, body: int, ink: int) -> list[list[int]]:
    middle, spacing = side // 2, 1 if side == _TINY else 2
    pips = {(middle + x * spacing, middle + y * spacing) for x, y in PIPS[face]}
    return [[ink if (x, y) in pips else body for x in range(side)] for y in range(side)]
