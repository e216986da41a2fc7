"""Dice, drawn in half blocks so that they look square."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache

from msgspec import Struct

from door.ui.canvas import BLACK, BLUE, FELT, GREY, PINK, RED, WHITE, Canvas
from door.ui.widgets import Group, Text, Widget, key
from engine.dice import ALL_FIVE, Dice, Places

HIDDEN, ABSENT = 0, -1  # in place of a face: not to be seen, and not yet rolled
MARKED = PINK

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[2:],
    3: [(0, 0), *_CORNERS[2:]],
    4: _CORNERS,
    5: [(0, 0), *_CORNERS],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}


class Size(Struct, frozen=True, eq=False):
    side: int  # in pixels, without the shadow
    pip: int
    spacing: int  # between pips
    pitch: int  # columns from one die to the next

    @property
    def rows(self) -> int:
        return self.side // 2 + 1


SMALL, BIG, HUGE = Size(7, 1, 2, 9), Size(9, 1, 2, 11), Size(12, 2, 3, 16)


class Die(Widget, frozen=True):
    x: int
    y: int
    face: int
    size: Size = BIG
    colour: int = WHITE
    tilted: bool = False  # caught in mid-tumble
    on: int = FELT

    def draw(self, canvas: Canvas) -> None:
        if canvas.look.ascii:
            self._draw_in_ascii(canvas)
        else:
            canvas.pixels(self.x, self.y, self._pixels(canvas), self.on)

    def _pixels(self, canvas: Canvas) -> list[list[int]]:
        side = self.size.side
        body = {(x, y) for x in range(side) for y in range(side) if self._covers(x, y)}
        # The shadow fills the clipped corner on its side, which also saves colour changes.
        shadow = {(x + 1, y + 1) for x, y in body} | {(side, side), (1, side)}
        back = BLUE if canvas.look.felt == RED else RED
        colour = {HIDDEN: back, ABSENT: GREY}.get(self.face, self.colour)
        spots = self._spots() if self.face in _PIPS else self._question_mark()
        ink = GREY if self.face == HIDDEN and not canvas.look.mono else BLACK

        def pixel(at: tuple[int, int]) -> int:
            if at in body:
                return ink if at in spots else colour
            return BLACK if at in shadow else FELT

        return [[pixel((x, y)) for x in range(side + 1)] for y in range(side + 1)]

    def _covers(self, x: int, y: int) -> bool:
        last = self.size.side - 1
        from_corner = min(x, last - x) + min(y, last - y)
        # On a small die a clipped corner would touch the pip beside it.
        return from_corner >= (self.size.side // 3 if self.tilted else self.size is not SMALL)

    def _spots(self) -> set[tuple[int, int]]:
        size = self.size
        centre = (size.side - size.pip) // 2
        pips = _PIPS[self.face]
        if self.tilted:
            pips = [((x - y) // 2, (x + y) // 2) for x, y in pips]
        return self._dots((centre + x * size.spacing, centre + y * size.spacing) for x, y in pips)

    def _question_mark(self) -> set[tuple[int, int]]:
        size = self.size
        centre = (size.side - size.pip) // 2
        strokes = [(-1, -2), (0, -2), (1, -2), (1, -1), (0, 0), (0, 2)]
        return self._dots((centre + x * size.pip, centre + y * size.pip) for x, y in strokes)

    def _dots(self, corners: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
        span = range(self.size.pip)
        return {(x + dx, y + dy) for x, y in corners for dx in span for dy in span}

    def _draw_in_ascii(self, canvas: Canvas) -> None:
        inside, pips = self.size.side - 2, _PIPS.get(self.face, [])
        rows = [" ".join("o" if (x, y) in pips else " " for x in (-1, 0, 1)) for y in (-1, 0, 1)]
        if not pips:
            rows[1] = "?"
        edge = "/\\" if self.tilted else "||"
        lines = [f".{'-' * inside}.", *(f"{edge[0]}{row:^{inside}}{edge[1]}" for row in rows)]
        if self.size is SMALL:
            lines[-1] = f"|{rows[-1].replace(' ', '_')}|"
        else:
            lines.append(f"'{'-' * inside}'")
        for line, text in enumerate(lines):
            canvas.put(self.x, self.y + line, text, self.colour, BLACK)


class Tiles(Widget, frozen=True):
    """A hand on one line, for lists."""

    x: int
    y: int
    dice: Dice
    on: int = GREY

    def draw(self, canvas: Canvas) -> None:
        for place, face in enumerate(self.dice):
            text = f"[{face}]" if canvas.look.mono else f" {face} "
            canvas.put(
                self.x + 4 * place, self.y, text, BLACK if self.on == GREY else WHITE, self.on
            )


_die = lru_cache(maxsize=4096)(Die)  # one that is kept is hashed only once


def dice_row(
    x: int,
    y: int,
    dice: Dice,
    size: Size = BIG,
    *,
    rolling: Container[int] = (),
    tumble: int = 0,
    marked: Container[int] = (),
    on: int = FELT,
) -> list[Widget]:
    """In each frame of a tumble, the `rolling` places show faces that mean nothing."""
    row: list[Widget] = []
    for place, face in enumerate(dice):
        moving = bool(tumble) and place in rolling
        if moving and face != HIDDEN:
            face = (tumble * 5 + place * 4) % 6 + 1
        colour = MARKED if place in marked else WHITE
        tilted = moving and (tumble + place) % 2 == 0
        row.append(_die(x + place * size.pitch, y, face, size, colour, tilted, on))
    return row


@cache
def position_labels(x: int, y: int, marked: Places) -> Group:
    """The numbers under five big dice. A marked die says so, as colour is never the only sign."""
    labels = (f"{place + 1} roll" if place in marked else str(place + 1) for place in ALL_FIVE)
    return Group(
        tuple(
            Text(x + place * BIG.pitch, y, (key(label),), say="", centre_in=BIG.side)
            for place, label in enumerate(labels)
        )
    )


@lru_cache(maxsize=8192)
def spoken(dice: Dice) -> str:
    return " ".join(map(str, dice))
