"""Block letters, for the logo and the flourishes."""

from door.ui.canvas import BLACK, BROWN, WHITE, WIDTH, YELLOW, Canvas
from door.ui.widgets import Widget

_SHAPES = {
    "A": ("▄█████▄", "██   ██", "███████", "██   ██", "██   ██"),
    "C": ("▄█████▄", "██   ▀▀", "██     ", "██   ▄▄", "▀█████▀"),
    "D": ("██████▄", "██   ██", "██   ██", "██   ██", "██████▀"),
    "E": ("███████", "██     ", "█████  ", "██     ", "███████"),
    "G": ("▄█████▄", "██   ▀▀", "██  ▄▄▄", "██   ██", "▀█████▀"),
    "H": ("██   ██", "██   ██", "███████", "██   ██", "██   ██"),
    "I": ("████", " ██ ", " ██ ", " ██ ", "████"),
    "L": ("██     ", "██     ", "██     ", "██     ", "███████"),
    "N": ("██▄  ██", "███▄ ██", "██▀█▄██", "██ ▀███", "██  ▀██"),
    "O": ("▄█████▄", "██   ██", "██   ██", "██   ██", "▀█████▀"),
    "R": ("██████▄", "██   ██", "██████ ", "██  ▀█▄", "██   ██"),
    "S": ("▄██████", "██     ", "▀█████▄", "     ██", "██████▀"),
    "T": ("██████", "  ██  ", "  ██  ", "  ██  ", "  ██  "),
    "W": ("██    ██", "██    ██", "██ ▄▄ ██", "██▄██▄██", "▀██▀▀██▀"),
    "Y": ("██  ██", "██  ██", "▀████▀", "  ██  ", "  ██  "),
    "!": ("██", "██", "██", "▀▀", "██"),
    " ": ("  ",) * 5,
}
HEIGHT = 5
GOLD = (WHITE, YELLOW, YELLOW, YELLOW, BROWN)


class Headline(Widget, frozen=True):
    """A word across the middle of the stage, on black."""

    y: int
    word: str
    colours: tuple[int, ...] = GOLD  # by row

    def draw(self, canvas: Canvas) -> None:
        for row, colour in enumerate(self.colours):
            text = "  ".join(_SHAPES[letter][row] for letter in self.word)
            if canvas.look.ascii:
                text = text.translate(str.maketrans("▄▀", "##"))
            canvas.put((WIDTH - len(text)) // 2, self.y + row, text, colour, BLACK)


class Bulbs(Widget, frozen=True):
    """A string of lights, which chase each other as `step` counts."""

    x: int
    y: int
    width: int
    step: int = 0

    def draw(self, canvas: Canvas) -> None:
        for index, x in enumerate(range(self.x, self.x + self.width, 3)):
            lit = (index + self.step) % 2
            canvas.put(x, self.y, "■" if lit else "∙", YELLOW, BLACK)
