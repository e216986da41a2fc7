"""What a screen hands to a presenter. It is all data, so any presenter can show any screen."""

from collections.abc import Sequence

from msgspec import Struct

from door.ui.parts.part import Part
from door.ui.prompt import Prompt


class Scene(Struct, frozen=True):
    """A screen's own share of the page."""

    title: str
    felt: int
    parts: Sequence[Part]  # in the order that they are read out; a later one covers an earlier
    framed: bool = True  # otherwise it has every row above the prompt to itself


class Page(Struct, frozen=True):
    title: str  # plain mode starts afresh when this changes
    felt: int
    parts: Sequence[Part]
    prompt: Prompt | None
    typed: str = ""
    address: str = ""
