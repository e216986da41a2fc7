"""Block letters, for the logo and the flourishes."""

from door.ui.canvas import WIDTH, Canvas, drawn_once
from door.ui.colours import BLACK, BROWN, WHITE, YELLOW

_SHAPES = {
    "A": ("▄█████▄", "██   ██", "███████", "██   ██", "██   ██"),
    "B": ("██████▄", "██   ██", "██████ ", "██   ██", "██████▀"),
    "C": ("▄█████▄", "██   ▀▀", "██     ", "██   ▄▄", "▀█████▀"),
    "D": ("██████▄", "██   ██", "██   ██", "██   ██", "██████▀"),
    "E": ("███████", "██     ", "█████  ", "██     ", "███████"),
    "F": ("███████", "██     ", "█████  ", "██     ", "██     "),
    "G": ("▄█████▄", "██   ▀▀", "██  ▄▄▄", "██   ██", "▀█████▀"),
    "H": ("██   ██", "██   ██", "███████", "██   ██", "██   ██"),
    "I": ("████", " ██ ", " ██ ", " ██ ", "████"),
    "J": ("     ██", "     ██", "     ██", "██   ██", "▀█████▀"),
    "K": ("██  ▄██", "██▄██▀ ", "████   ", "██▀██▄ ", "██  ▀██"),
    "L": ("██     ", "██     ", "██     ", "██     ", "███████"),
    "M": ("▄██▄▄██▄", "██▀██▀██", "██ ▀▀ ██", "██    ██", "██    ██"),
    "N": ("██▄  ██", "███▄ ██", "██▀█▄██", "██ ▀███", "██  ▀██"),
    "O": ("▄█████▄", "██   ██", "██   ██", "██   ██", "▀█████▀"),
    "P": ("██████▄", "██   ██", "██████▀", "██     ", "██     "),
    "Q": ("▄█████▄", "██   ██", "██   ██", "██ ▀▄█▀", "▀███▀█▄"),
    "R": ("██████▄", "██   ██", "██████ ", "██  ▀█▄", "██   ██"),
    "S": ("▄██████", "██     ", "▀█████▄", "     ██", "██████▀"),
    "T": ("██████", "  ██  ", "  ██  ", "  ██  ", "  ██  "),
    "U": ("██   ██", "██   ██", "██   ██", "██   ██", "▀█████▀"),
    "V": ("██   ██", "██   ██", "██▄ ▄██", " ██▄██ ", "  ▀█▀  "),
    "W": ("██    ██", "██    ██", "██ ▄▄ ██", "██▄██▄██", "▀██▀▀██▀"),
    "X": ("██   ██", "▀██▄██▀", "  ███  ", "▄██▀██▄", "██   ██"),
    "Y": ("██  ██", "██  ██", "▀████▀", "  ██  ", "  ██  "),
    "Z": ("███████", "   ▄██▀", " ▄██▀  ", "██▀    ", "███████"),
    "!": ("██", "██", "██", "▀▀", "██"),
    " ": ("  ",) * 5,
}
HEIGHT = 5
_GOLD = (WHITE, YELLOW, YELLOW, YELLOW, BROWN)  # by row


@drawn_once
def draw_headline(canvas: Canvas, y: int, word: str) -> None:
    """Across the middle of the stage, on black. What block letters cannot hold is spelt small."""
    rows = _in_blocks(word.upper())
    if not rows:
        canvas.centre(0, y + HEIGHT // 2, WIDTH, ((word, YELLOW),), BLACK)
    for row, (text, colour) in enumerate(zip(rows, _GOLD, strict=False)):
        if canvas.look.ascii:
            text = text.translate(str.maketrans("▄▀", "##"))
        canvas.put((WIDTH - len(text)) // 2, y + row, text, colour, BLACK)


def _in_blocks(word: str) -> list[str]:
    if not set(word) <= _SHAPES.keys():
        return []
    for gap in ("  ", " "):
        rows = [gap.join(_SHAPES[letter][row] for letter in word) for row in range(HEIGHT)]
        if len(rows[0]) <= WIDTH - 2:
            return rows
    return []


@drawn_once
def draw_bulbs(canvas: Canvas, x: int, y: int, width: int, step: int) -> None:
    """A string of lights, which chase each other as `step` counts."""
    for index, column in enumerate(range(x, x + width, 3)):
        canvas.put(column, y, "■" if (index + step) % 2 else "∙", YELLOW, BLACK)
