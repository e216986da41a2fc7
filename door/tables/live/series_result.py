"""The page that ends a series: who won it, each of its rounds, and the money."""

from msgspec import Struct

from door.base.text import dollars
from door.core.play.live import LiveTable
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
from door.ui.spans import Span, dim, with_money

_WORDS = {"won": "VICTORY", "lost": "DEFEAT", "even": "DRAWN"}
_COLUMNS = (
    Column(9, name="Round"),
    Column(18, name="Winner"),
    Column(9, align="right", name="Score"),
)
_ROUNDS_SHOWN = 5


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
