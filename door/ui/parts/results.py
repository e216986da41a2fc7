"""Parts that say how something ended. A win is gold and ringed with lights; a loss is grey."""

from collections.abc import Sequence
from typing import Literal

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, BROWN, FELT, GREY, WHITE, YELLOW
from door.ui.drawing import letters
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, PLAQUE_ROW, TOP, draw_box
from door.ui.drawing.letters import draw_headline, in_pixels
from door.ui.glyphs import wrapped
from door.ui.parts.part import At, Part, Scenery
from door.ui.spans import with_money

Outcome = Literal["won", "lost", "even"]

_INKS = {"won": YELLOW, "lost": GREY, "even": WHITE}
_LINE_ROWS = 3


class Result(Part, frozen=True):
    """A final score or word, in letters as tall as the dice that they take the place of."""

    at: At
    width: int
    figures: str
    outcome: Outcome = "even"

    def draw(self, canvas: Canvas) -> None:
        (x, y), size = self.at, (self.width, letters.HEIGHT + 2)
        draw_box(canvas, self.at, size, on=BLACK)
        if self.outcome == "won":
            left = x + 1 + (self.width - 3) % 3 // 2
            for row in (y, y + letters.HEIGHT + 1):
                letters.draw_bulbs(canvas, left, row, self.width - 2, 1)
        shades = letters.ASH if self.outcome == "lost" else letters.GOLD
        draw_headline(canvas, y + 1, self.figures, x + 1, self.width - 2, shades)


class Verdict(Scenery, frozen=True):
    """The plaque's words, large, where they hide no dice. A browser makes the plaque large."""

    at: At
    width: int
    lines: tuple[str, ...]
    outcome: Outcome

    def draw(self, canvas: Canvas) -> None:
        (x, y), ink = self.at, _INKS[self.outcome]
        rows = _LINE_ROWS * len(self.lines)
        draw_box(canvas, self.at, (self.width, rows), on=BLACK)
        if not canvas.look.ascii:
            canvas.pixels(x, y + rows, [[BLACK] * self.width, [FELT] * self.width])
        edge = 2 if self.outcome == "won" else 1  # for the lights
        for index, line in enumerate(self.lines):
            at = x + edge, y + _LINE_ROWS * index
            draw_large_line(canvas, at, self.width - 2 * edge, line, ink)
        if self.outcome == "won":
            for row in range(y, y + rows):
                for column in (x + 1, x + self.width - 2):
                    canvas.put(column, row, "∙" if (row - y) % 2 else "■", YELLOW, BLACK)


class Reason(Part, frozen=True):
    """Why the round ended as it did, across the foot of the table."""

    line: str

    def draw(self, canvas: Canvas) -> None:
        rows = wrapped(self.line, INNER_WIDTH - 2, canvas.look.charset)
        for y, row in enumerate(rows, PLAQUE_ROW - len(rows)):
            canvas.put(LEFT, y, " " * INNER_WIDTH, on=BLACK)
            canvas.centre(LEFT, y, INNER_WIDTH, with_money(row), BLACK)

    def words(self) -> Sequence[str]:
        return (self.line,)


class Ribbon(Part, frozen=True):
    """An honour, such as a new best, across the head of the table."""

    line: str
    title: str  # of the table, which it covers on a terminal

    def draw(self, canvas: Canvas) -> None:
        y = TOP - 1
        canvas.put(LEFT + 2, y, " " * (INNER_WIDTH - 4), on=BLACK)
        for x in range(LEFT + 3, WIDTH - 3, 2):
            canvas.put(x, y, "■", YELLOW if x % 4 else BROWN, BLACK)
        has_room = len(self.title) + len(self.line) < INNER_WIDTH - 4
        title = f" {self.title.upper()} " if has_room else ""
        canvas.centre(0, y, WIDTH, (title, (f" {self.line} ", YELLOW)), BLACK)

    def words(self) -> Sequence[str]:
        return (self.line,)


def draw_large_line(canvas: Canvas, at: At, width: int, line: str, ink: int) -> None:
    """In small letters if it is too long or in another script, or there are no half blocks."""
    (x, y), rows = at, in_pixels(line) if letters.has_pixels(line) else []
    if canvas.look.ascii or not rows or len(rows[0]) > width:
        spaced = " ".join(line) if rows and 2 * len(line) < width else line
        canvas.centre(x, y + 1, width, ((spaced, ink),), BLACK)
        return
    for row, text in enumerate(rows, y):
        canvas.put(x + (width - len(text)) // 2, row, text, ink, BLACK)
