"""The review of a round: graded if its game is solved, or else told again with a second opinion."""

from collections.abc import Collection

from door.call.reading import read_pages
from door.core.play.reviews import opinions_of, reviewed
from door.tables.display import TableDisplay
from door.tables.guide import guide_for
from door.tables.review.graded import graded_page
from door.tables.review.opinions import opinion_pages
from engine.record import Record


async def show_review(
    display: TableDisplay, record: Record, unchosen: Collection[int] = ()
) -> None:
    """`unchosen` holds the index of each move that the hall made for the caller."""
    screen, seat = display.screen, display.table.seat
    pages = guide_for(screen).recap(screen, record)
    if screen.game.has_choices and not screen.game.is_solved:
        pages += opinion_pages(screen, await opinions_of(record, seat, unchosen))
    pages = pages or [graded_page(screen, await reviewed(record, seat, unchosen), record)]
    with display.call.addresses.at("#review"), display.call.aside("review"):
        await read_pages(display.call, f"{display.title} review", pages)
