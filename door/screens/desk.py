"""The scene of every page about an account: a few paragraphs, beside the desk's owl."""

from door.call.reading import FIRST_ROW
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import BLUE
from door.ui.drawing.boxes import LEFT
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Prose

_COLUMNS = (Column(16, gap=1, name="Option"), Column(13, name="Now"), Column(22, name="About"))


def at_the_desk(title: str, *paragraphs: str, rows: tuple[Row, ...] = ()) -> Scene:
    """Any `rows` of choices come first."""
    owl = Portrait((PANEL_X, FIRST_ROW), "owl", "Old Hoot", "I keep the books.")
    parts: list[Part] = [SIDE_PANEL, owl]
    y = FIRST_ROW
    if rows:
        parts.append(Listing((LEFT + 1, y), _COLUMNS, rows, 2))
        y += len(rows) + 2
    return Scene(title, BLUE, [*parts, Prose((LEFT + 2, y), PANEL_X - 6, paragraphs)])
