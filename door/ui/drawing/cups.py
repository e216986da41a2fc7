"""Dice cups, and the dice that are counted once a cup is lifted."""

from typing import Literal

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, FELT, GREY, SLATE, WHITE, YELLOW
from door.ui.drawing.dice import PIPS, SHAPES, Die, Size, draw_die

Mark = Literal["", "counts", "passed"]  # before the count has come to a die, and after

CUP_WIDTH, TINY_PITCH = 7, 6
_TINY = 5  # pixels
_PALETTE = {".": FELT, "b": BROWN, "Y": YELLOW}
_DOWN = ("..bbb..", ".bbbbb.", ".bbbbb.", ".bbbbb.", "bYYYYYb", "bbbbbbb")
_LIFTED = ("bbbbbbb", "bYYYYYb", ".bbbbb.", ".bbbbb.", ".bbbbb.", "..bbb..")
_DOWN_IN_ASCII = ("  ___", " /   \\", "/_____\\")
_LIFTED_IN_ASCII = ("_______", "\\     /", " \\___/")
_IN_ASCII = {"": "({})", "counts": "[{}]", "passed": " {} "}
_INKS = {"": WHITE, "counts": YELLOW, "passed": GREY}


@drawn_once
def draw_cup(canvas: Canvas, x: int, y: int, dice: int) -> None:
    """Mouth down, and marked with how many dice it covers."""
    _draw_picture(canvas, x, y, _DOWN, _DOWN_IN_ASCII)
    canvas.put(x + CUP_WIDTH // 2, y + 1, str(dice), on=FELT if canvas.look.is_bare else BROWN)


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
        canvas.pixels(x, y, _flat_die(face, SHAPES[size].side, *_dark(canvas)))


@drawn_once
def draw_tiny_die(canvas: Canvas, x: int, y: int, face: int, mark: Mark) -> None:
    """Thirty of these fit on the stage. One that counts is raised."""
    if canvas.look.ascii:
        canvas.put(x + 1, y + 1, _IN_ASCII[mark].format(face), _INKS[mark], BLACK)
        return
    body, pips = _dark(canvas) if mark == "passed" else (_body(canvas, mark), BLACK)
    gap, die = [[FELT] * _TINY], _flat_die(face, _TINY, body, pips)
    canvas.pixels(x, y, die + gap if mark == "counts" else gap + die)


def _body(canvas: Canvas, mark: Mark) -> int:
    return YELLOW if mark == "counts" and not canvas.look.mono else WHITE


def _dark(canvas: Canvas) -> tuple[int, int]:
    """The body and the pips."""
    return (BLACK, GREY) if canvas.look.mono else (SLATE, BLACK)


def _flat_die(face: int, side: int, body: int, ink: int) -> list[list[int]]:
    middle, spacing = side // 2, 1 if side == _TINY else 2
    pips = {(middle + x * spacing, middle + y * spacing) for x, y in PIPS[face]}
    return [[ink if (x, y) in pips else body for x in range(side)] for y in range(side)]
