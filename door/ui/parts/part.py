"""What every part of a page has in common."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from door.ui.canvas import Canvas
from door.ui.colours import BLACK
from door.ui.drawing.boxes import SINGLE, draw_box
from door.ui.prompt import Target

At = tuple[int, int]  # a part's column and row on the stage, which others take as a hint


class Part(
    Struct, frozen=True, cache_hash=True, gc=False, kw_only=True, tag_field="part", tag=True
):
    """Its fields say what is there; its methods present that as cells and as lines.

    Frozen, so that its drawing can be kept and shared between callers.
    """

    target: ClassVar[Target] = ""  # the choices that light its keys

    terminal_only: bool = False  # it would make no sense in a browser

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def words(self) -> Sequence[str]:
        """Its lines in plain mode: most kinds have one, in a field called `say`."""
        line = getattr(self, "say", "")
        return (line,) if line else ()

    def all_words(self) -> Sequence[str]:
        """The same on arriving, if `words` leaves out what a caller who was there has heard."""
        return self.words()


class Scenery(Part, frozen=True):
    """Decoration for the stage alone. A page means the same without it."""


class Panel(Scenery, frozen=True):
    at: At
    size: tuple[int, int]
    on: int = BLACK
    edge: int | None = None
    lines: str = SINGLE
    # Where later parts on it belong: beside the play, over it for the moment, or with the news.
    region: Literal["table", "side", "over", "news"] = "table"

    def draw(self, canvas: Canvas) -> None:
        draw_box(canvas, self.at, self.size, on=self.on, edge=self.edge, lines=self.lines)
