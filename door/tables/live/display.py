"""A table between callers on the screen: a series' score, a forfeit, and an offer that is off."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from door.base.text import FitName, dollars
from door.call.call import Call
from door.core.play.live import LiveTable
from door.core.rounds.seating import Seating
from door.core.rounds.turn_clock import MOST_MISSED
from door.tables.display import TableDisplay
from door.tables.seats import Seats
from door.ui.colours import WHITE, YELLOW
from door.ui.parts.part import Part
from door.ui.parts.text import Plaque
from door.ui.prompt import Prompt
from door.ui.spans import with_money
from engine.game import Event, View

Pause = Callable[[Prompt], Awaitable[None]]
_REFUSALS = {
    "declined": "{} declined your challenge.",
    "unanswered": "Your challenge had no answer.",
    "crowded out": "{} has too many challenges, and yours gave way.",
    "called off": "The hall called your challenge off.",
    "linked": "Called off: linked accounts play only for $0.",
}


class LiveDisplay(TableDisplay):
    table: LiveTable

    def __init__(self, call: Call, table: LiveTable, seats: Seats, pause: Pause) -> None:
        title = f"{table.rules.title} match" if table.seating.in_series else ""
        super().__init__(call, table, seats, title)
        self._pause = pause

    async def pause(self, prompt: Prompt) -> None:
        await self._pause(prompt)

    def take_seat(self) -> None:
        """In a series, with its terms until it is accepted."""
        super().take_seat()
        in_series, view = self.table.seating.in_series, self.shown
        if in_series and self.table.state == "offered":
            down = f"You each put down {dollars(view.staked)}, once. " if view.staked else ""
            prize = "takes both" if view.staked else "takes the match"
            self.call.display.say(f"{down}The first to win {in_series.before.goal} rounds {prize}.")

    def show(self, view: View[Any], news: Sequence[Event], *, briefly: bool) -> None:
        # The stake of a series is put down once, and the plaque has it.
        if self.table.seating.in_series:
            news = [event for event in news if event.kind != "bet"]
        super().show(view, news, briefly=briefly)

    def forfeit_line(self, seat: int) -> str:
        left = self.table.row.seats[seat]
        return forfeit_line(self.screen.seats, seat, left.left_by, left.player is None)

    def plaque(self) -> list[Part]:
        """The score changes only once the caller has seen the round end."""
        seating, view = self.table.seating, self.shown
        if seating.in_series is None:
            return super().plaque()
        tally = seating.in_series.tally(seating.row) if view.over else seating.in_series.before
        mine, theirs = tally.won[view.seat], tally.won[1 - view.seat]
        score = f"You {mine}, {self.screen.seats.name(1 - view.seat)} {theirs}"
        if view.over and seating.in_series.was_given_up:
            at = f"forfeited at {mine}-{theirs}"
            return [self._result_plaque(at, say=f"The match is forfeited: {score}.")]
        if view.over:
            return [self._result_plaque(f"{mine}-{theirs}", say=f"Match: {score}.")]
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
    if cause == "missed":
        return f"{seats.who(seat, 'give')} up the seat, after {MOST_MISSED} missed turns."
    why = "" if is_removed else ", after seven days without a move"
    return f"{seats.who(seat, 'forfeit')}{why}."


def missed_turn_line(seats: Seats, seat: int) -> str:
    return f"{seats.whose(seat)} time ran out, so the hall played."


def refusal_line(seating: Seating, fit_name: FitName) -> str:
    """To whoever is at an offer that is off."""
    if not seating.party.is_challenge and seating.refusal != "linked":
        return "That table has closed. Any stake is back."
    if not (seating.has_sat and seating.refusal):
        return "That challenge is off."
    told = _REFUSALS[seating.refusal].format(fit_name(seating.other))
    return f"{told} Any stake is back."
