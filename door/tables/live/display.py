"""A table between callers on the screen: the match's score, and why a seat has forfeited."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from door.base.text import dollars
from door.call.call import Call
from door.core.play.live import LiveTable
from door.tables.display import TableDisplay
from door.tables.seats import Seats
from door.ui.colours import WHITE, YELLOW
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque
from door.ui.spans import with_money
from engine.game import Event, View


class LiveDisplay(TableDisplay):
    table: LiveTable

    def __init__(self, call: Call, table: LiveTable, seats: Seats) -> None:
        title = f"{table.rules.title} match" if table.seating.in_series else ""
        super().__init__(call, table, seats, title)

    def take_seat(self) -> None:
        """In a match, with its terms until it is accepted."""
        super().take_seat()
        in_series, view = self.table.seating.in_series, self.shown
        if in_series and self.table.state == "offered":
            down = f"You each put down {dollars(view.staked)}, once. " if view.staked else ""
            prize = "takes both" if view.staked else "takes the match"
            self.call.display.say(f"{down}The first to win {in_series.before.goal} rounds {prize}.")

    def show(self, view: View[Any], news: Sequence[Event], *, briefly: bool) -> None:
        # The stake of a match is put down once, and the plaque has it.
        untold = ("forfeit", "bet") if self.table.seating.in_series else ("forfeit",)
        super().show(view, [event for event in news if event.kind not in untold], briefly=briefly)
        if news and news[-1].kind == "forfeit":
            seating, seat = self.table.seating, news[-1].seat
            line = forfeit_line(self.screen.seats, seat, seating.forfeit, not seating.other)
            self.call.display.say(line)

    def plaque(self) -> list[Part]:
        """The score changes only once the caller has seen the round end."""
        seating, view = self.table.seating, self.shown
        if seating.in_series is None:
            return super().plaque()
        tally = seating.in_series.tally(seating.row) if view.over else seating.in_series.before
        mine, theirs = tally.won[view.seat], tally.won[1 - view.seat]
        score = f"You {mine}, {self.screen.seats.name(1 - view.seat)} {theirs}"
        if view.over:
            (result,) = super().plaque()
            assert isinstance(result, Plaque)
            spans = (*result.spans, (f". Match {mine}-{theirs}", YELLOW))
            return [replace(result, spans=spans, say=f"Match: {score}.")]
        prize = f", for {dollars(view.staked)}" if view.staked else ""
        if self.table.state == "offered":
            return [Plaque(with_money(f"Best of {tally.best_of}{prize}"))]
        terms = f": first to {tally.goal}{prize}"
        return [Plaque(((score, YELLOW), *with_money(terms, WHITE)), say=f"{score}{terms}.")]


def forfeit_line(seats: Seats, seat: int, cause: str, is_removed: bool) -> str:
    if cause == "resigned":
        return f"{seats.who(seat, 'resign')}."
    if cause == "clock":
        return f"{seats.who(seat, 'forfeit')}: the clock has run out."
    why = "" if is_removed else ", after seven days without a move"
    return f"{seats.who(seat, 'forfeit')}{why}."
