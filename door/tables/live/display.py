"""A table between callers on the screen: a series' score, a forfeit, and how it all ended."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from msgspec import Struct

from door.base.text import FitName, dollars
from door.call.call import Call
from door.core.play.live import LiveTable
from door.core.rounds.seating import Seating
from door.core.rounds.turn_clock import MOST_MISSED
from door.tables.display import TableDisplay
from door.tables.layouts.duel import FELT_WIDTH, NOTES_AT, SIDE_PANEL, opponent
from door.tables.screen import outcome_of
from door.tables.seats import Seats
from door.ui.colours import BLACK, BLUE, GREEN, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.results import Result
from door.ui.parts.text import Notes, Plaque, Text
from door.ui.prompt import Prompt
from door.ui.spans import Span, dim, with_money
from engine.game import Event, View

_WORDS = {"won": "VICTORY", "lost": "DEFEAT", "even": "DRAWN"}
_COLUMNS = (
    Column(9, name="Round"),
    Column(18, name="Winner"),
    Column(9, align="right", name="Score"),
)
_ROUNDS_SHOWN = 5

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


class SeriesResult(Struct, frozen=True):
    table: LiveTable  # at the last round
    winners: list[int | None]  # of each round, by seat

    def scene(self, seats: Seats) -> Scene:
        table, view = self.table, self.table.view()
        outcome, verdict = outcome_of(view, seats), self._verdict(seats)
        stake = f"for {dollars(view.staked)}" if view.staked else "for nothing"
        terms = (dim(f"Best of {table.seating.best_of},"),), with_money(stake, GREY)
        rounds = tuple(self._rows(seats)[-_ROUNDS_SHOWN:])
        parts: list[Part] = [
            SIDE_PANEL,
            opponent(seats, ""),
            Notes(NOTES_AT, table.rules.title, terms),
            Result((2, TOP + 1), FELT_WIDTH + 1, _WORDS[outcome], outcome),
            Text((2, TOP + 9), (verdict,), centre_in=FELT_WIDTH + 1),
            Panel((9, TOP + 11), (41, len(rounds))),
            Listing((11, TOP + 11), _COLUMNS, rounds, on=BLACK),
            Plaque(with_money(money := self._money()), say=f"{money}.", outcome=outcome),
        ]
        return Scene("Match over", GREEN if outcome == "won" else BLUE, parts)

    def _verdict(self, seats: Seats) -> str:
        view, name = self.table.view(), seats.name(seats.opponents[0])
        if view.winner is None:
            return "So many rounds were drawn that the match is too."
        mine, theirs = self.table.seating.score
        score = "by forfeit" if self.table.was_given_up else f"{mine}-{theirs}"
        return f"You {'beat' if view.winner == view.seat else 'lose to'} {name}, {score}."

    def _money(self) -> str:
        view = self.table.view()
        if view.net:
            return f"You {'win' if view.net > 0 else 'lose'} {dollars(abs(view.net))}"
        return "Your stake is back" if view.staked else "Nothing was staked"

    def _rows(self, seats: Seats) -> list[Row]:
        rows = []
        for number, winner in enumerate(self.winners, 1):
            so_far = self.winners[:number]
            score = f"{so_far.count(seats.mine)}-{so_far.count(seats.opponents[0])}"
            if number == len(self.winners) and self.table.was_given_up:
                score = "forfeit"
            name = "Drawn" if winner is None else seats.name(winner)
            who: Span = (name, LIME if winner == seats.mine else WHITE)
            cells = dim(f"Round {number}"), who, (score, YELLOW)
            rows.append(Row(cells, f"Round {number}: {name}, {score}."))
        return rows
