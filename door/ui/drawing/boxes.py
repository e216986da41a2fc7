"""Rectangles, and the rows of the stage that every screen leaves room for."""

from door.ui.canvas import Canvas, drawn_once
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, FELT

SINGLE, DOUBLE = "┌─┐│└┘", "╔═╗║╚╝"

# The inside of the frame.
LEFT, TOP, INNER_WIDTH, INNER_HEIGHT = 1, 2, WIDTH - 2, 17
PLAQUE_ROW, MESSAGE_ROW = 19, 20


def draw_box(
    canvas: Canvas,
    at: tuple[int, int],
    size: tuple[int, int],
    *,
    on: int = FELT,
    edge: int | None = None,
    lines: str = SINGLE,
) -> None:
    """Filled with `on`, and outlined if it has an `edge` colour."""
    _draw(canvas, at, size, on, edge or BLACK, " " * 6 if edge is None else lines)


@drawn_once
def _draw(
    canvas: Canvas, at: tuple[int, int], size: tuple[int, int], on: int, edge: int, lines: str
) -> None:
    (x, y), (width, height) = at, size
    top_left, across, top_right, down, bottom_left, bottom_right = list(lines)
    inside = width - 2
    rows = [top_left + across * inside + top_right]
    rows += [down + " " * inside + down] * (height - 2)
    rows += [bottom_left + across * inside + bottom_right]
    for line, row in enumerate(rows[:height]):
        canvas.put(x, y + line, row, edge, on)
