"""A sysop's picture, which may need the whole screen."""

from door.ui.canvas import Canvas
from door.ui.cells import HEIGHT, WIDTH, Cell, Cells
from door.ui.colours import BLACK
from door.ui.drawing.boxes import MESSAGE_ROW
from door.ui.glyphs import Charset, glyphs_of
from door.ui.parts.part import At, Part

_CAPTION_ROWS = 4  # at the foot of the screen
_LIKENESSES = "oO****∙■o■oodd*><|!PS■|^v><L-^v^"
# A CP437 terminal has the first of these, but would obey their bytes and not show them.
_STAND_INS = {
    **dict(zip("☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼⌂", _LIKENESSES, strict=True)),
    **dict(zip("╭╮╰╯━┃┏┓┗┛▁▂▃▅▆▇▔▶◀●", "┌┐└┘─│┌┐└┘_▄▄▄██▀><∙", strict=True)),
}


class Art(Part, frozen=True):
    rows: tuple[Cells, ...]  # of 80 cells

    @property
    def fills_screen(self) -> bool:
        """Then it takes the place of the message, the prompt and the controls."""
        return len(self.rows) > MESSAGE_ROW

    def draw(self, canvas: Canvas) -> None:
        for y, row in enumerate(self.rows):
            canvas.lay(0, y, [_shown(cell, canvas.look.charset) for cell in row[:WIDTH]])

    def last_column(self, charset: Charset) -> Cells:
        """It is off the stage. The corner is left out, as writing there scrolls a BBS terminal."""
        return tuple(_shown(row[WIDTH], charset) for row in self.rows[: HEIGHT - 1])

    def room_for(self, caption: str) -> At | None:
        """Where a line of text would cover nothing."""
        if len(self.rows) < HEIGHT:
            return 1, len(self.rows)
        for y in range(HEIGHT - 1, HEIGHT - 1 - _CAPTION_ROWS, -1):
            blank = bytes(char == " " and paper == BLACK for char, _, paper in self.rows[y][:WIDTH])
            if (x := blank.rfind(b"\1" * (len(caption) + 2))) >= 0:
                return x + 1 if 0 in blank else 1, y
        return None


def _shown(cell: Cell, charset: Charset) -> Cell:
    char, ink, paper = cell
    if charset != "utf-8":
        char = _STAND_INS.get(char, char)
    return (*glyphs_of(char, charset), " ")[0], ink, paper
