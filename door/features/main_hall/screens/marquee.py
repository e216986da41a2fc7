"""The head of the main hall: its name in lights, between two lamps."""

from door.ui.canvas import Canvas
from door.ui.cells import WIDTH
from door.ui.colours import BLACK, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.drawing.letters import has_pixels, in_pixels
from door.ui.parts.part import Scenery

MARQUEE_ROWS = 3

_LAMP = 9  # columns
_ROOM = INNER_WIDTH - 2 * _LAMP
_SHADES = WHITE, YELLOW, YELLOW
_BOLD = {
    "A": (" ▄▄▄▄ ", "██▄▄██", "██  ██"),
    "B": ("▄▄▄▄▄ ", "██▄▄█▀", "██▄▄█▀"),
    "C": (" ▄▄▄▄▄", "██    ", "▀█▄▄▄▄"),
    "D": ("▄▄▄▄▄ ", "██  ██", "██▄▄█▀"),
    "E": ("▄▄▄▄▄▄", "██▄▄▄ ", "██▄▄▄▄"),
    "F": ("▄▄▄▄▄▄", "██▄▄▄ ", "██    "),
    "G": (" ▄▄▄▄ ", "██ ▄▄▄", "▀█▄▄██"),
    "H": ("▄▄  ▄▄", "██▄▄██", "██  ██"),
    "I": ("▄▄▄▄", " ██ ", "▄██▄"),
    "J": ("    ▄▄", "    ██", "▀█▄▄█▀"),
    "K": ("▄▄  ▄▄", "██▄█▀ ", "██ ▀█▄"),
    "L": ("▄▄    ", "██    ", "██▄▄▄▄"),
    "M": ("▄▄   ▄▄", "███▄███", "██ ▀ ██"),
    "N": ("▄▄  ▄▄", "███▄██", "██ ▀██"),
    "O": (" ▄▄▄▄ ", "██  ██", "▀█▄▄█▀"),
    "P": ("▄▄▄▄▄ ", "██▄▄█▀", "██    "),
    "Q": (" ▄▄▄▄ ", "██  ██", "▀█▄▀█▄"),
    "R": ("▄▄▄▄▄ ", "██▄▄█▀", "██ ▀█▄"),
    "S": (" ▄▄▄▄▄", "▀█▄▄▄ ", "▄▄▄▄█▀"),
    "T": ("▄▄▄▄▄▄", "  ██  ", "  ██  "),
    "U": ("▄▄  ▄▄", "██  ██", "▀█▄▄█▀"),
    "V": ("▄▄  ▄▄", "██  ██", " ▀██▀ "),
    "W": ("▄▄   ▄▄", "██ ▄ ██", "███▀███"),
    "X": ("▄▄  ▄▄", " ▀██▀ ", "▄█▀▀█▄"),
    "Y": ("▄▄  ▄▄", "▀█▄▄█▀", "  ██  "),
    "Z": ("▄▄▄▄▄▄", "  ▄█▀ ", "▄██▄▄▄"),
    " ": (" ",) * 3,
}


class Marquee(Scenery, frozen=True):
    name: str

    def draw(self, canvas: Canvas) -> None:
        name = self.name.upper()
        rows = []
        if not canvas.look.ascii:
            rows = _in_lights(name)
            _draw_lamp(canvas, LEFT + 1)
            _draw_lamp(canvas, LEFT + INNER_WIDTH - _LAMP - 1)
        if rows:
            for y, (row, shade) in enumerate(zip(rows, _SHADES, strict=True), TOP):
                canvas.centre(0, y, WIDTH, ((row, shade),), BLACK)
        else:
            _draw_small(canvas, name)


def _in_lights(name: str) -> list[str]:
    """In the boldest letters that fit, or else no rows."""
    choices = []
    if set(name) <= _BOLD.keys():
        choices.append([" ".join(row) for row in zip(*map(_BOLD.__getitem__, name), strict=True)])
    if has_pixels(name):
        choices.append(in_pixels(name))
    return next((rows for rows in choices if rows and len(rows[0]) <= _ROOM), [])


def _draw_small(canvas: Canvas, name: str) -> None:
    if name.isascii() and 2 * len(name) <= _ROOM:
        name = " ".join(name)
    indent = max(0, _ROOM - canvas.width_of(name)) // 2
    canvas.fit((WIDTH - _ROOM) // 2 + indent, TOP + 1, _ROOM, (name, YELLOW), on=BLACK)


def _draw_lamp(canvas: Canvas, x: int) -> None:
    canvas.put(x + 4, TOP, "│", GREY, BLACK)
    canvas.put(x + 2, TOP + 1, "▄███▄", LIME, BLACK)
    canvas.put(x + 3, TOP + 2, "▀▀▀", YELLOW, BLACK)
