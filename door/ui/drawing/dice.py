"""Dice, drawn in half blocks so that they look square."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BLUE, FELT, GREY, SLATE, TEAL, WHITE

HIDDEN, ABSENT = 0, -1  # in place of a face: not to be seen, and not yet rolled

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
PIPS = {  # from the middle of the face, across and down
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [(0, 0), *_CORNERS[2:]],
    4: _CORNERS,
    5: [(0, 0), *_CORNERS],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


class Shape(Struct, frozen=True):
    side: int  # in pixels, without the shadow
    pip: int
    spacing: int  # between pips
    pitch: int  # columns from one die to the next

    @property
    def rows(self) -> int:
        return self.side // 2 + 1


Size = Literal["small", "big", "huge"]
SHAPES: dict[Size, Shape] = {
    "small": Shape(side=7, pip=1, spacing=2, pitch=9),
    "big": Shape(side=9, pip=1, spacing=2, pitch=11),
    "huge": Shape(side=12, pip=2, spacing=3, pitch=16),
}


class Die(Struct, frozen=True):
    face: int
    size: Size = "big"
    colour: int = WHITE
    tilted: bool = False  # caught in mid-tumble
    on: int = FELT
    is_dim: bool = False

    def pixels(self, canvas: Canvas) -> list[list[int]]:
        side = SHAPES[self.size].side
        body = {(x, y) for x in range(side) for y in range(side) if self._covers(x, y)}
        # The shadow fills the clipped corner on its side, which also saves colour changes.
        shadow = {(x + 1, y + 1) for x, y in body} | {(side, side), (1, side)}
        back = TEAL if canvas.look.felt == BLUE else BLUE
        colour = {HIDDEN: back, ABSENT: GREY}.get(self.face, self.colour)
        spots = self._spots() if self.face in PIPS else self._question_mark()
        ink = GREY if self.face == HIDDEN and not canvas.look.mono else BLACK
        if self.is_dim:
            colour, ink = GREY, BLACK if canvas.look.mono else SLATE

        def pixel(at: tuple[int, int]) -> int:
            if at in body:
                return ink if at in spots else colour
            return BLACK if at in shadow else FELT

        return [[pixel((x, y)) for x in range(side + 1)] for y in range(side + 1)]

    def _covers(self, x: int, y: int) -> bool:
        last = SHAPES[self.size].side - 1
        from_corner = min(x, last - x) + min(y, last - y)
        # On a small die a clipped corner would touch the pip beside it.
        return from_corner >= (SHAPES[self.size].side // 3 if self.tilted else self.size != "small")

    def _spots(self) -> set[tuple[int, int]]:
        size = SHAPES[self.size]
        centre = (size.side - size.pip) // 2
        pips = PIPS[self.face]
        if self.tilted:
            pips = [((x - y) // 2, (x + y) // 2) for x, y in pips]
        return self._dots((centre + x * size.spacing, centre + y * size.spacing) for x, y in pips)

    def _question_mark(self) -> set[tuple[int, int]]:
        size = SHAPES[self.size]
        centre = (size.side - size.pip) // 2
        strokes = [(-1, -2), (0, -2), (1, -2), (1, -1), (0, 0), (0, 2)]
        return self._dots((centre + x * size.pip, centre + y * size.pip) for x, y in strokes)

    def _dots(self, corners: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
        span = range(SHAPES[self.size].pip)
        return {(x + dx, y + dy) for x, y in corners for dx in span for dy in span}

    def in_ascii(self) -> list[str]:
        inside, pips = SHAPES[self.size].side - 2, PIPS.get(self.face, [])
        rows = [" ".join("o" if (x, y) in pips else " " for x in (-1, 0, 1)) for y in (-1, 0, 1)]
        if not pips:
            rows[1] = "?"
        edge = "/\\" if self.tilted else "::" if self.is_dim else "||"
        lines = [f".{'-' * inside}.", *(f"{edge[0]}{row:^{inside}}{edge[1]}" for row in rows)]
        if self.size == "small":
            lines[-1] = f"|{rows[-1].replace(' ', '_')}|"
        else:
            lines.append(f"'{'-' * inside}'")
        return lines


@drawn_once
def draw_die(canvas: Canvas, x: int, y: int, die: Die) -> None:
    if canvas.look.ascii:
        for line, text in enumerate(die.in_ascii()):
            canvas.put(x, y + line, text, GREY if die.is_dim else die.colour, BLACK)
    else:
        canvas.pixels(x, y, die.pixels(canvas), die.on)
