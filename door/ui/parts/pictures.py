"""Parts that are pictures: a face, and a word in lights."""

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK
from door.ui.drawing import letters
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, draw_box
from door.ui.drawing.faces import draw_face
from door.ui.drawing.letters import draw_bulbs, draw_headline
from door.ui.glyphs import Charset, wrapped
from door.ui.parts.part import At, Part
from door.ui.spans import dim

PORTRAIT_WIDTH = 20
_BANNER_ROW = 6


class Portrait(Part, frozen=True):
    """Somebody's face, with their name and their latest words under it."""

    at: At
    face: str
    name: str = ""
    talk: str = ""
    say: str = ""

    def draw(self, canvas: Canvas) -> None:
        (x, y), room = self.at, PORTRAIT_WIDTH - 2
        draw_face(canvas, x + 4, y, self.face)
        lines = quoted(self.talk, canvas.look.charset) if self.talk else []
        spans = [(self.name, self.name), *((line, dim(line)) for line in lines)]
        for row, (text, span) in enumerate(spans, y + 5):
            slack = max(2, PORTRAIT_WIDTH - canvas.width_of(text))
            canvas.fit(x + slack // 2, row, room, span, on=BLACK)


def quoted(talk: str, charset: Charset) -> list[str]:
    """In three lines at most, to go under a portrait."""
    width = PORTRAIT_WIDTH - 2
    lines = wrapped(f'"{talk}"', width, charset)
    if len(lines) <= 3:
        return lines
    return [*lines[:2], wrapped(lines[2], width - 4, charset)[0] + '..."']


class Sign(Part, frozen=True):
    """A word in lights, at the top of a poster."""

    word: str
    step: int = 0  # the lights chase each other as it counts

    def draw(self, canvas: Canvas) -> None:
        draw_bulbs(canvas, 3, 0, WIDTH - 4, self.step)
        draw_headline(canvas, 2, self.word, 0, WIDTH)
        draw_bulbs(canvas, 3, letters.HEIGHT + 3, WIDTH - 4, self.step + 1)


class Flourish(Part, frozen=True):
    """A word in lights, across the table for a moment."""

    word: str
    step: int

    def draw(self, canvas: Canvas) -> None:
        height = letters.HEIGHT + 4
        draw_box(canvas, (LEFT, _BANNER_ROW), (INNER_WIDTH, height), on=BLACK)
        draw_bulbs(canvas, LEFT + 2, _BANNER_ROW, INNER_WIDTH - 3, self.step)
        draw_headline(canvas, _BANNER_ROW + 2, self.word, 0, WIDTH)
        draw_bulbs(canvas, LEFT + 2, _BANNER_ROW + height - 1, INNER_WIDTH - 3, self.step + 1)
