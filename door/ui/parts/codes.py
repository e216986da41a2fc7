"""Codes for the caller to copy down, or to pass on."""

from collections.abc import Sequence

from msgspec.structs import replace

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, CYAN, GREY, LIME, YELLOW
from door.ui.drawing.boxes import DOUBLE, PLAQUE_ROW, draw_box
from door.ui.parts.part import At, Part

_JOIN_WIDTH = 21


class Code(Part, frozen=True):
    """On a slip of paper, across the foot of any page."""

    title: str
    code: str
    advice: str
    region: str = "news"  # in a browser

    def draw(self, canvas: Canvas) -> None:
        for y in (PLAQUE_ROW - 1, PLAQUE_ROW):
            canvas.put(2, y, " " * (WIDTH - 4), on=GREY)
        left = (WIDTH - len(f"{self.title}:  {self.code} ")) // 2
        canvas.put(left, PLAQUE_ROW - 1, f"{self.title}:", BLACK, GREY)
        canvas.put(left + len(self.title) + 2, PLAQUE_ROW - 1, f" {self.code} ", YELLOW, BLACK)
        canvas.put((WIDTH - len(self.advice)) // 2, PLAQUE_ROW, self.advice, BLACK, GREY)

    def words(self) -> Sequence[str]:
        return f"{self.title}: {self.code}", self.advice


class JoinCode(Part, frozen=True):
    """A table's code, in 21 columns and 6 rows. A browser adds the link, and its QR code."""

    at: At
    code: str
    link: str  # empty if the sysop has not said where the hall is

    def linked_from(self, root: str) -> "JoinCode":
        return self if self.link else replace(self, link=f"{root}join/{self.code}")

    def draw(self, canvas: Canvas) -> None:
        (x, y), half = self.at, len(self.code) // 2
        spaced = "   ".join(map(" ".join, (self.code[:half], self.code[half:])))
        canvas.centre(x, y, _JOIN_WIDTH, (("Table code", LIME),), BLACK)
        draw_box(canvas, (x, y + 1), (_JOIN_WIDTH, 3), on=BLACK, edge=YELLOW, lines=DOUBLE)
        canvas.centre(x, y + 2, _JOIN_WIDTH, ((spaced, YELLOW),), BLACK)
        canvas.centre(x, y + 4, _JOIN_WIDTH, (("At any prompt, type", GREY),), BLACK)
        canvas.centre(x, y + 5, _JOIN_WIDTH, ((f"/join {self.code}", CYAN),), BLACK)

    def words(self) -> Sequence[str]:
        return (f"Table code: {self.code}. To come, type /join {self.code} at any prompt.",)
