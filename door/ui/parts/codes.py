"""A code for the caller to copy down."""

from collections.abc import Sequence

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, GREY, YELLOW
from door.ui.drawing.boxes import PLAQUE_ROW
from door.ui.parts.part import Part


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
