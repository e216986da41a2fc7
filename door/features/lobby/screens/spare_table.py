"""A table laid for two, with a word on how to begin, wherever the lobby's lists leave room."""

from functools import lru_cache

from door.ui.canvas import Canvas
from door.ui.colours import BROWN, FELT, GREEN, GREY, LIME, YELLOW
from door.ui.drawing.boxes import INNER_HEIGHT, TOP, draw_box
from door.ui.parts.dice import Hand
from door.ui.parts.part import At, Part, Scenery
from door.ui.parts.text import Notes
from door.ui.spans import with_keys, without_braces

_X, _WIDTH = 6, 21
_TABLE_ROWS, _LAMP_ROWS = 7, 3
_WITH_PLAYERS = ("Press a player's", "letter, or {C}, to", "challenge.")
_ALONE = ("Press {C} to leave a", "challenge for", "whoever calls next.")
_EITHER_WAY = ("", "You need not both be", "on at once.")


@lru_cache(maxsize=64)
def spare_table(first_free_row: int, *, has_players: bool) -> tuple[Part, ...]:
    room = TOP + INNER_HEIGHT - first_free_row
    if room < _TABLE_ROWS:
        return ()
    lamp = _LAMP_ROWS if room >= _TABLE_ROWS + _LAMP_ROWS else 0
    y = first_free_row + lamp + (room - lamp - _TABLE_ROWS) // 2
    lines = (*(_WITH_PLAYERS if has_players else _ALONE), *_EITHER_WAY)
    say = without_braces(" ".join(filter(None, lines)))
    return (
        _Furniture((_X, y), has_lamp=bool(lamp)),
        Hand((_X + 2, y + 1), (6, 5), "small", on=GREEN, ornament=True),
        Notes((_X + _WIDTH + 6, y), "", tuple(map(with_keys, lines)), say, on=FELT),
    )


class _Furniture(Scenery, frozen=True):
    at: At
    has_lamp: bool

    def draw(self, canvas: Canvas) -> None:
        if canvas.look.is_bare:
            return
        x, y = self.at
        canvas.put(x + 1, y, "▄" * (_WIDTH - 2), GREEN)
        draw_box(canvas, (x, y + 1), (_WIDTH, 4), on=GREEN)
        canvas.put(x, y + 5, "▀▀█" + "▀" * (_WIDTH - 6) + "█▀▀", BROWN)
        canvas.put(x, y + 6, "  █" + " " * (_WIDTH - 6) + "█  ", BROWN)
        for row, (left, right) in enumerate((*(("█  ", "  █"),) * 2, ("█▄▄", "▄▄█"), ("█ █",) * 2)):
            canvas.put(x - 4, y + 3 + row, left, BROWN)
            canvas.put(x + _WIDTH + 1, y + 3 + row, right, BROWN)
        if self.has_lamp:
            middle = x + _WIDTH // 2
            canvas.put(middle, y - 3, "│", GREY)
            canvas.put(middle - 3, y - 2, "▄█████▄", LIME)
            canvas.put(middle - 1, y - 1, "▀▀▀", YELLOW)
