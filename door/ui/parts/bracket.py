"""A knockout's bracket: eight slots, then four, then two, and then their winner's."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, FELT, GREY, LIME, SKY, WHITE, YELLOW
from door.ui.parts.part import At, Part, Scenery

BRACKET_ROWS = 16
_PITCH, _PLATE = 19, 17
_TROPHY = (
    "..YYYYYYYYY..",
    "YYYYYYYYYYYYY",
    "Y.YYYYYYYYY.Y",
    "Y.YYYYYYYYY.Y",
    ".YYYYYYYYYYY.",
    "...YYYYYYY...",
    ".....YYY.....",
    "......Y......",
    "....YYYYY....",
    "...BBBBBBB...",
)
_PIXELS = {".": FELT, "Y": YELLOW, "B": BROWN}


class Slot(Struct, frozen=True):
    name: str  # empty until somebody has won it
    mark: str  # a score, or a few letters in its place
    state: str  # empty, to play, sealed, won, lost or champion
    is_house: bool = False
    is_you: bool = False


class Bracket(Part, frozen=True):
    at: At
    titles: tuple[str, ...]  # of each column
    columns: tuple[tuple[Slot, ...], ...]
    has_trophy: bool
    lines: tuple[str, ...]  # in plain mode

    def draw(self, canvas: Canvas) -> None:
        left, top = self.at
        for depth, (title, slots) in enumerate(zip(self.titles, self.columns, strict=True)):
            x, reach = left + _PITCH * depth, 1 << depth
            canvas.put_spans(x, top, ((title, LIME),))
            for index, slot in enumerate(slots):
                y = top + reach * (2 * index + 1)
                _draw_plate(canvas, x, y, slot)
                if len(slots) > 1:
                    _draw_line(canvas, (x + _PLATE, y), -reach if index % 2 else reach, slot)
            for pair in range(len(slots) // 2):
                is_won = any(slot.state == "won" for slot in slots[2 * pair : 2 * pair + 2])
                y = top + reach * (4 * pair + 2)
                canvas.put(x + _PLATE + 1, y, "├", YELLOW if is_won else SKY)
        if self.has_trophy:
            _draw_trophy(canvas, left + _PITCH * (len(self.columns) - 1) + 2, top + 3, FELT)

    def words(self) -> Sequence[str]:
        return self.lines


class Trophy(Scenery, frozen=True):
    at: At
    on: int = FELT

    def draw(self, canvas: Canvas) -> None:
        _draw_trophy(canvas, *self.at, self.on)


def _draw_plate(canvas: Canvas, x: int, y: int, slot: Slot) -> None:
    is_out = slot.state == "lost"
    ink = YELLOW if slot.is_you else GREY if is_out else LIME if slot.is_house else WHITE
    mark = f" {slot.mark}" if slot.mark else ""
    canvas.put(x, y, (">" if slot.is_you else " ").ljust(_PLATE), ink, BLACK)
    canvas.fit(x + 1, y, _PLATE - 1 - len(mark), (slot.name or "?", ink), on=BLACK)
    canvas.put(x + _PLATE - len(mark), y, mark, YELLOW if slot.state == "won" else GREY, BLACK)


def _draw_line(canvas: Canvas, at: At, drop: int, slot: Slot) -> None:
    """Towards the pair's middle row. A winner's is lit."""
    (x, y), ink = at, YELLOW if slot.state == "won" else SKY
    canvas.put(x, y, "─┐" if drop > 0 else "─┘", ink)
    for row in range(min(y, y + drop) + 1, max(y, y + drop)):
        canvas.put(x + 1, row, "│", ink)


@drawn_once
def _draw_trophy(canvas: Canvas, x: int, y: int, on: int) -> None:
    canvas.pixels(x, y, [[_PIXELS[pixel] for pixel in row] for row in _TROPHY], on)
