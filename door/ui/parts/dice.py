"""Parts that are dice."""

from typing import Literal

from door.ui.canvas import Canvas
from door.ui.colours import BLACK, FELT, GREY, PINK, WHITE, YELLOW
from door.ui.drawing.dice import HIDDEN, SHAPES, Die, Size, draw_die
from door.ui.parts.part import At, Part
from door.ui.spans import Span, Spans

MARKED = YELLOW
MarksTo = Literal["roll", "keep"]  # what dice are chosen for


class Hand(Part, frozen=True):
    """Dice in a row."""

    target = "dice"

    at: At
    faces: tuple[int, ...]
    size: Size = "big"
    label: Spans = ()  # whose they are and what they make, on the row above
    keys: str = ""  # under each die, the key that marks it
    marked: tuple[int, ...] = ()  # the dice that are chosen
    marks_to: MarksTo = "roll"
    idle: tuple[int, ...] = ()  # the dice that count for nothing, and cannot be chosen
    aside: tuple[int, ...] = ()  # the faces kept from earlier rolls, which come first in the row
    rolling: tuple[int, ...] = ()  # the dice in the air
    tumble: int = 0  # which frame of their fall this is
    rerolls: tuple[int, int] | None = None  # how many are left, of how many
    colour: int = WHITE
    pitch: int = 0  # columns from one die to the next, if not the usual
    on: int = FELT
    say: str = ""
    ornament: bool = False  # nobody threw them

    def draw(self, canvas: Canvas) -> None:
        (x, y), shape = self.at, SHAPES[self.size]
        pitch, below = self.pitch or shape.pitch, y + shape.rows
        if self.label:  # white is faint on the lighter felts
            canvas.put_spans(x - 1, y - 1, (" ", *self.label, " "), BLACK)
        x = self._draw_aside(canvas, pitch)
        for index, face in enumerate(self.faces):
            colour, tilted = MARKED if index in self.marked else self.colour, False
            if index in self.rolling:
                face, tilted = self._in_the_air(index, face)
            die = Die(face, self.size, colour, tilted, self.on, is_dim=index in self.idle)
            draw_die(canvas, x + index * pitch, y, die)
            if tag := self._tag(canvas, index):
                canvas.centre(x + index * pitch, below, shape.side, (tag,))
        if self.rerolls:
            left, most = self.rerolls
            canvas.put(x, below + bool(self.keys), f"re-rolls {'■' * left}{'·' * (most - left)}")

    def _draw_aside(self, canvas: Canvas, pitch: int) -> int:
        """Returns the column of the first die that is not set aside."""
        (x, y), small = self.at, SHAPES["small"]
        for index, face in enumerate(self.aside):
            draw_die(canvas, x + index * small.pitch, y + 1, Die(face, "small", MARKED, on=self.on))
        if self.aside:
            width = len(self.aside) * small.pitch - 1
            words = "set aside" if len(self.aside) > 1 else "aside"
            canvas.put(x, y + 1 + small.rows, words.center(width), MARKED, BLACK)
        return x + len(self.aside) * pitch

    def _tag(self, canvas: Canvas, index: int) -> Span:
        """What is under a die says how it stands, as colour is never the only sign."""
        if index in self.idle:
            return ("no score", PINK) if index in self.marked else ""
        if index >= len(self.keys):
            return ("scores", WHITE) if self.idle else ""
        name, ink = canvas.key(self.keys[index])
        return f" {name} {self.marks_to} " if index in self.marked else f" {name} ", ink

    def _in_the_air(self, index: int, face: int) -> tuple[int, bool]:
        """The face to show, which means nothing, and whether the die is tilted."""
        shown = face if face == HIDDEN else (self.tumble * 5 + index * 4) % 6 + 1
        return shown, (self.tumble + index) % 2 == 0


class SmallHand(Part, frozen=True):
    """Dice on one line, for lists, with a caption under them."""

    at: At
    faces: tuple[int, ...]
    caption: Spans
    on: int = GREY
    say: str = ""
    title: str = ""  # whose they are; a terminal has it once, at the head of their column

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        for index, face in enumerate(self.faces):
            text = f"[{face}]" if canvas.look.mono else f" {face} "
            canvas.put(x + 4 * index, y, text, BLACK if self.on == GREY else WHITE, self.on)
        canvas.put_spans(x, y + 1, self.caption)


def spoken(faces: tuple[int, ...]) -> str:
    return " ".join(map(str, faces))
