"""Parts that are dice under cups: everyone's, the caller's own, and those of the hand before."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from door.base.text import counted
from door.ui.canvas import Canvas
from door.ui.colours import BLACK, GREY, LIME, PINK, WHITE, YELLOW
from door.ui.drawing.cups import (
    CUP_WIDTH,
    TINY_PITCH,
    Mark,
    draw_cup,
    draw_lifted_cup,
    draw_marked_die,
    draw_tiny_die,
)
from door.ui.drawing.dice import HIDDEN, PIPS, SHAPES, Die, draw_die
from door.ui.glyphs import wrapped
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import At, Part
from door.ui.parts.pictures import PORTRAIT_WIDTH
from door.ui.spans import Spans

State = Literal["", "calls", "loses", "gains", "won", "out", "left"]

_INKS = {"calls": YELLOW, "loses": PINK, "gains": LIME, "won": YELLOW}
_ROW_WIDTH, _CELL_WIDTH, _GRID_ROWS, _SHORT_NAME = 55, 38, 12, 8


class Cup(Struct, frozen=True, cache_hash=True):
    """One seat's."""

    name: str
    face: str  # a character's; empty for a caller
    dice: tuple[int, ...]  # each is HIDDEN until the cup is lifted
    marks: tuple[Mark, ...]
    bid: tuple[int, int] | None  # its last: how many, and of which face
    bid_words: str
    note: str  # what it has just done, or what has become of it
    state: State = ""
    is_mine: bool = False
    is_to_move: bool = False
    is_away: bool = False

    @property
    def is_down(self) -> bool:
        return HIDDEN in self.dice

    @property
    def holds(self) -> str:
        return counted(len(self.dice), "die", "dice")


class Cups(Part, frozen=True):
    at: At
    cups: tuple[Cup, ...]
    # facing: the one opponent. row: all the others, unseen. grid: everyone, with room for dice.
    layout: Literal["facing", "row", "grid"]
    shake: int = 0  # the frame, while they are shaken

    def draw(self, canvas: Canvas) -> None:
        x, y = self.at
        if self.layout == "facing":
            _draw_heading(canvas, x, y, _ROW_WIDTH, self.cups[0])
            _draw_wide(canvas, x + self.shake % 2, y + 1, self.cups[0])
        elif self.layout == "row":
            pitch = _ROW_WIDTH // len(self.cups)
            for index, cup in enumerate(self.cups):
                jolt = bool(self.shake) and (self.shake + index) % 2
                _draw_narrow(canvas, x + index * pitch, y, pitch - 1, cup, jolt)
        elif len(self.cups) <= _GRID_ROWS // 4:
            pitch = _GRID_ROWS // len(self.cups)
            for index, cup in enumerate(self.cups):
                top = y + index * pitch + pitch // 6
                _draw_name(canvas, x, top + 1, PORTRAIT_WIDTH - 2, cup)
                canvas.centre(x, top + 2, PORTRAIT_WIDTH - 2, (_note(cup),))
                _draw_wide(canvas, x + PORTRAIT_WIDTH, top, cup)
        else:
            pitch = _GRID_ROWS // -(-len(self.cups) // 2)
            for index, cup in enumerate(self.cups):
                row, column = divmod(index, 2)
                _draw_cell(canvas, x + column * _CELL_WIDTH, y + row * pitch + pitch // 6, cup)

    def words(self) -> Sequence[str]:
        """The rest is told as it happens."""
        return [f"{cup.name} is away." for cup in self.cups if cup.is_away]

    def all_words(self) -> Sequence[str]:
        return [_in_words(cup) for cup in self.cups]


class OwnDice(Hand, frozen=True):
    """The nearest seat's dice, large. They are never held."""

    marks: tuple[Mark, ...] = ()
    wild: int | None = None  # the face that is

    def draw(self, canvas: Canvas) -> None:
        (x, y), shape = self.at, SHAPES[self.size]
        canvas.put_spans(x - 1, y - 1, (" ", *self.label, " ") if self.label else (), BLACK)
        for index, (face, mark) in enumerate(zip(self.faces, self.marks, strict=True)):
            left = x + index * shape.pitch
            if self.rolling:
                shown, is_tilted = self._in_the_air(index, face)
                draw_die(canvas, left, y, Die(shown, self.size, tilted=is_tilted))
                continue
            draw_marked_die(canvas, left, y, face, self.size, mark)
            tag = "wild" if face == self.wild else "counts" if mark == "counts" else ""
            canvas.centre(left, y + shape.rows, shape.side, ((tag, YELLOW),))

    def words(self) -> Sequence[str]:
        """They are read out as they are dealt."""
        return ()

    def all_words(self) -> Sequence[str]:
        return super().words()


class LastHand(Part, frozen=True):
    """How the hand before this one ended, beside the play."""

    at: At
    rows: int
    cups: tuple[Cup, ...]
    line: str

    def draw(self, canvas: Canvas) -> None:
        (x, y), room = self.at, PORTRAIT_WIDTH - 2
        lines = wrapped(self.line, room, canvas.look.charset)[: self.rows - len(self.cups) - 1]
        canvas.put(x, y, "Last hand", LIME, BLACK)
        for row, line in enumerate(lines, y + 1):
            canvas.put(x, row, line, WHITE, BLACK)
        for row, cup in enumerate(self.cups, y + 1 + len(lines)):
            canvas.fit(x, row, _SHORT_NAME, (cup.name, GREY), on=BLACK)
            canvas.put_spans(x + _SHORT_NAME, row, _in_figures(cup), BLACK)

    def all_words(self) -> Sequence[str]:
        hands = (f"{cup.name} had {spoken(cup.dice)}." for cup in self.cups)
        return [" ".join(("Last hand:", *hands, self.line))]


def _draw_name(canvas: Canvas, x: int, y: int, width: int, cup: Cup) -> None:
    """The mover's is on a bar, and has an arrow."""
    is_barred = cup.is_to_move and not canvas.look.mono
    ink, on = (BLACK, GREY) if is_barred else (WHITE if cup.dice else GREY, BLACK)
    canvas.put(x, y, (">" if cup.is_to_move else "").ljust(width), ink, on)
    indent = max(cup.is_to_move, (width - canvas.width_of(cup.name)) // 2)
    canvas.fit(x + indent, y, width - indent, (cup.name, ink), on=on)


def _note(cup: Cup, verb: str = "bid ") -> tuple[str, int]:
    if cup.note:
        return cup.note, _INKS.get(cup.state, GREY)
    return ("away", GREY) if cup.is_away else (cup.bid_words and verb + cup.bid_words, WHITE)


def _draw_heading(canvas: Canvas, x: int, y: int, width: int, cup: Cup) -> None:
    note, ink = _note(cup)
    named = min(canvas.width_of(cup.name) + 2, width - len(note) - 3)
    _draw_name(canvas, x, y, named, cup)
    canvas.put(x + named, y, note and f" {note} ", ink, BLACK)


def _draw_narrow(canvas: Canvas, x: int, y: int, width: int, cup: Cup, jolt: int) -> None:
    _draw_name(canvas, x, y, width, cup)
    if cup.dice:
        draw_cup(canvas, x + (width - CUP_WIDTH) // 2 + jolt, y + 1, len(cup.dice))
    canvas.centre(x, y + (4 if cup.dice else 2), width, (_note(cup, ""),))


def _draw_wide(canvas: Canvas, x: int, y: int, cup: Cup) -> None:
    if cup.is_down:
        draw_cup(canvas, x, y, len(cup.dice))
    elif cup.dice:
        draw_lifted_cup(canvas, x, y)
    for index, (face, mark) in enumerate(zip(cup.dice, cup.marks, strict=True)):
        left = x + CUP_WIDTH + 3 + index * SHAPES["small"].pitch
        draw_marked_die(canvas, left, y, face, "small", mark)


def _draw_cell(canvas: Canvas, x: int, y: int, cup: Cup) -> None:
    _draw_heading(canvas, x, y, _CELL_WIDTH, cup)
    if cup.is_down:
        draw_cup(canvas, x + CUP_WIDTH + 1, y + 1, len(cup.dice))
    elif cup.dice:
        draw_lifted_cup(canvas, x, y + 1)
        for index, (face, mark) in enumerate(zip(cup.dice, cup.marks, strict=True)):
            draw_tiny_die(canvas, x + CUP_WIDTH + 1 + index * TINY_PITCH, y + 1, face, mark)


def _in_figures(cup: Cup) -> Spans:
    """Those that count come first, in brackets."""
    lit, dark = (
        spoken(tuple(die for die, mark in zip(cup.dice, cup.marks, strict=True) if mark == wanted))
        for wanted in ("counts", "passed")
    )
    return (f"[{lit}]" if lit else " ", YELLOW), (dark, GREY)


def _in_words(cup: Cup) -> str:
    is_shown = cup.dice and cup.dice[0] in PIPS
    facts = (
        spoken(cup.dice) if is_shown else cup.holds if cup.dice else "",
        cup.note or (cup.bid_words and f"last bid {cup.bid_words}"),
        "away" if cup.is_away else "",
    )
    return f"{cup.name}: {', '.join(filter(None, facts)) or 'no dice yet'}."
