"""Parts that are dice."""

from collections.abc import Sequence
from functools import lru_cache

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, FELT, GREY, PINK, WHITE
from door.ui.drawing.dice import HIDDEN, SHAPES, Die, Size, draw_die
from door.ui.parts.part import At, Part, said
from door.ui.spans import Spans

MARKED = PINK


class Hand(Part, frozen=True):
    """Dice in a row."""

    target = "dice"

    at: At
    faces: tuple[int, ...]
    size: Size = "big"
    label: Spans = ()  # whose they are and what they make, on the row above
    keys: str = ""  # under each die, the key that marks it
    marked: tuple[int, ...] = ()  # the places chosen to be rolled again
    rolling: tuple[int, ...] = ()  # the places in the air
    tumble: int = 0  # which frame of their fall this is
    rerolls: tuple[int, int] | None = None  # how many are left, of how many
    colour: int = WHITE
    pitch: int = 0  # columns from one die to the next, if not the usual
    on: int = FELT
    say: str = ""

    def draw(self, canvas: Canvas) -> None:
        (x, y), shape = self.at, SHAPES[self.size]
        pitch, below = self.pitch or shape.pitch, y + shape.rows
        canvas.put_spans(x, y - 1, self.label)
        for place, face in enumerate(self.faces):
            draw_die(canvas, x + place * pitch, y, self._die(place, face))
        for place, key in enumerate(self.keys):
            # A marked die says so, as colour is never the only sign.
            shown = f"{key} roll" if place in self.marked else key
            at = x + place * pitch + (shape.side - len(shown)) // 2
            canvas.put_spans(at, below, (canvas.key(key, shown),))
        if self.rerolls:
            left, most = self.rerolls
            canvas.put(x, below + bool(self.keys), f"re-rolls {'■' * left}{'·' * (most - left)}")

    def _die(self, place: int, face: int) -> Die:
        moving = place in self.rolling
        if moving and face != HIDDEN:
            face = (self.tumble * 5 + place * 4) % 6 + 1  # which means nothing
        return Die(
            face,
            self.size,
            colour=MARKED if place in self.marked else self.colour,
            tilted=moving and (self.tumble + place) % 2 == 0,
            on=self.on,
        )

    def words(self) -> Sequence[str]:
        return said(self.say)


class SmallHand(Part, frozen=True):
    """Dice on one line, for lists, with a caption under them."""

    at: At
    faces: tuple[int, ...]
    caption: Spans
    on: int = GREY
    say: str = ""

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for place, face in enumerate(self.faces):
            text = f"[{face}]" if canvas.look.mono else f" {face} "
            canvas.put(x + 4 * place, y, text, BLACK if self.on == GREY else WHITE, self.on)
        canvas.put_spans(x, y + 1, self.caption)

    def words(self) -> Sequence[str]:
        return said(self.say)


@lru_cache(maxsize=8192)
def spoken(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))
