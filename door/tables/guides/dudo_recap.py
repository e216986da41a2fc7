"""A game of Dudo told again: how each of the caller's hands ended."""

from door.call.reading import MARGIN, ROWS_UNDER_BAND, UNDER_BAND, band, in_pages
from door.tables.games.dudo_words import in_short, said
from door.tables.review.pages import Pages, result_figure
from door.tables.seats import Seats
from door.ui.colours import GREY, LIME, PINK, WHITE
from door.ui.parts.dice import spoken
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.standings import Figure
from engine.dice import digits
from engine.games.dudo import Reveal
from engine.record import Record
from engine.round import restore

_COLUMNS = (
    Column(9, "Your dice", has_dice=True),
    Column(27, "The last bid", gap=2),
    Column(5, "Found", "right", gap=1),
    Column(26, "Who lost a die", gap=2),
)


def hand_pages(seats: Seats, record: Record) -> Pages:
    end, me = restore(record).view(seats.mine), seats.mine
    hands = [shown for shown in end.table.reveals if shown.hands[me]]
    calls = [shown.loser != me for shown in hands if shown.caller == me]
    bids = [
        shown.count_of(bid.face) >= bid.dice
        for shown in hands
        for seat, bid in shown.bids
        if seat == me
    ]
    tallies = ((calls, "calls were right"), (bids, "bids were true"))
    figures = (Figure(f"{sum(each)}/{len(each)}", what, WHITE) for each, what in tallies if each)
    top = band(result_figure(end), *figures)
    return [
        [*top, Listing((MARGIN - 1, UNDER_BAND), _COLUMNS, rows)]
        for rows in in_pages([_row(seats, shown) for shown in hands], ROWS_UNDER_BAND)
    ]


def _row(seats: Seats, shown: Reveal) -> Row:
    mine, loser = tuple(sorted(shown.hands[seats.mine])), shown.loser
    bid = f"{in_short(shown.bid)}: {seats.name(shown.bidder)}"
    lost = "Nobody" if loser is None else seats.name(loser)
    is_mine = seats.mine in (shown.bidder, shown.caller)
    colour = PINK if loser == seats.mine else LIME if is_mine else GREY
    say = (
        f"You held {spoken(mine)}. {seats.name(shown.bidder)} bid {said(shown.bid)}. "
        f"{seats.name(shown.caller)} called {shown.call}. The count was {shown.found}. "
        f"{lost} lost a die."
    )
    how = ", exact" if shown.call == "exact" else ""
    return Row((digits(mine), bid, str(shown.found), (f"{lost} lost{how}", colour)), say)
