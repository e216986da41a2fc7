"""Lists that share a page of reading matter, as far as there is room."""

from collections.abc import Sequence

from msgspec import Struct

from door.call.reading import END, MARGIN, in_pages, packed
from door.ui.cells import WIDTH
from door.ui.drawing.boxes import TOP
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.text import Say, Text
from door.ui.spans import dim


class Section(Struct, frozen=True):
    say: str  # to bring it in; the title of its first column does that on a screen
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    notes: tuple[str, ...] = ()  # a line each, under it

    @property
    def height(self) -> int:
        return 1 + len(self.rows) + len(self.notes)

    def parts(self, y: int) -> list[Part]:
        listing = Listing((MARGIN, y), self.columns, self.rows, is_tight=True)
        notes = enumerate(self.notes, y + 1 + len(self.rows))
        return [
            Say(self.say, terminal_only=True),
            listing,
            *(Text((0, row), (dim(note),), centre_in=WIDTH) for row, note in notes),
        ]


def section_pages(
    sections: Sequence[Section], head: Sequence[Part], under: int
) -> list[list[Part]]:
    """`head` ends above the row `under`. It is shown if the first page has room for it."""
    pieces = [
        Section(each.say, each.columns, rows, each.notes)
        for each in sections
        for rows in in_pages(each.rows, END - TOP - 1 - len(each.notes))
    ]
    pages: list[list[Part]] = []
    for page in packed(pieces, lambda each: each.height + 1, END - TOP + 1):
        has_head = not pages and under + sum(each.height + 1 for each in page) <= END
        parts, y = (list(head), under + 1) if has_head else ([], TOP)
        for each in page:
            parts += each.parts(y)
            y += each.height + 1
        pages.append(parts)
    return pages
