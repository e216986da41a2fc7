"""A table on a watcher's screen: the game's own, with every player named beside it."""

from collections.abc import Callable
from itertools import count
from typing import Any

from msgspec.structs import replace

from door.base.text import listed
from door.call.call import Call
from door.features.watching.screens.names import names_at
from door.features.watching.service.reels import WatchedTable
from door.features.watching.store.rounds import Facts
from door.tables.display import TableDisplay
from door.tables.layouts.duel import DICE_X, MIDDLE_ROW, PANEL_X, SIDE_PANEL, DuelScreen, opponent
from door.tables.layouts.several import Holding, seat_list
from door.tables.live.countdown import AT, figures, rounded_up
from door.tables.live.display import forfeit_line, missed_turn_line
from door.tables.live.sitters import sitter_in
from door.tables.screen import Boxes, GameScreen, Moment, last_roll
from door.tables.seats import Seats
from door.ui.colours import BLACK, GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.drawing.dice import HIDDEN
from door.ui.page import Scene
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.race import Race
from door.ui.parts.seat_list import SeatLine, SeatList
from door.ui.parts.text import Notes, Say, Text
from door.ui.spans import Span, Spans, dim
from engine.game import Event, View

_LEFT_BY = {"resigned": "resigned", "clock": "timed out", "missed": "timed out"}
_NAME_BY_CLOCK = 12


class WatcherDisplay(TableDisplay):
    table: WatchedTable

    def __init__(self, call: Call, table: WatchedTable, *, is_live: bool) -> None:
        title = f"{table.rules.title} {'live' if is_live else 'playback'}"
        self._is_live = is_live
        self.call, self.table = call, table
        self.overlay: Callable[[], list[Part]] = list
        super().__init__(call, table, self.seats(), title)

    def seats(self) -> Seats:
        """As they are now, since players come and go, and the sysop may rename or remove one."""
        facts = self.table.facts
        sitters = tuple(
            sitter_in(seat, name, is_on=is_on or not self._is_live)
            for seat, name, is_on in zip(facts.seats, facts.names, facts.are_on, strict=True)
        )
        return Seats(sitters, 0, watched=True, has_room=not self.call.console.is_terminal)

    def _screen_for(self, seats: Seats) -> GameScreen[Any]:
        screen = super()._screen_for(seats)
        is_hidden = self._is_live and not self.table.reel.has_public_table
        return CoveredScreen(screen) if is_hidden else screen

    def forfeit_line(self, seat: int) -> str:
        left = self.table.facts.seats[seat]
        return forfeit_line(self.screen.seats, seat, left.left_by, left.player is None)

    def tell_missed_turns(self, before: Facts) -> None:
        for seat, (was, now) in enumerate(zip(before.seats, self.table.facts.seats, strict=True)):
            if now.missed > was.missed and now.state != "left":
                self.call.display.say(missed_turn_line(self.screen.seats, seat))

    def scene(self) -> Scene:
        scene = super().scene()
        parts = [self._for_watcher(part) for part in scene.parts]
        if self.screen.seats.are_several:
            parts = [Say(f"At the table: {listed(names_at(self.table.facts))}."), *parts]
            parts += self._clock()
        return replace(scene, parts=parts + self.overlay())

    def _for_watcher(self, part: Part) -> Part:
        if isinstance(part, SeatList):
            return replace(part, seats=tuple(map(self._with_why_left, count(), part.seats)))
        if isinstance(part, Race):
            lanes = (
                replace(lane, seat=self._with_why_left(seat, lane.seat))
                for seat, lane in enumerate(part.lanes)
            )
            return replace(part, lanes=tuple(lanes))
        is_opponent = isinstance(part, Portrait) and not self.screen.seats.are_several
        return self._players() if is_opponent else part

    def _with_why_left(self, seat: int, line: SeatLine) -> SeatLine:
        """They may have come too late to be told why a seat is empty."""
        why = _LEFT_BY.get(self.table.facts.seats[seat].left_by, line.note)
        return replace(line, note=why) if line.state == "left" else line

    def _clock(self) -> list[Part]:
        turn, left = self.shown.turn, self.time_left()
        if turn is None or left is None:
            return []
        name = self.call.fit_name(self.screen.seats.sitters[turn].name, _NAME_BY_CLOCK)
        spans = (f" {name} has ", GREY), (f"{figures(rounded_up(left))} ", WHITE)
        return [Text(AT, spans, say="", on=BLACK)]

    def time_left(self) -> float | None:
        """On the turn clock, if one is running."""
        due = self.table.facts.due if self._is_live else None
        return None if due is None else max(0, due - self.call.hall.store.clock())

    def _players(self) -> Part:
        """In the place of the opponent's face, and in the order of the hands on the table."""
        seats = (1, 0) if isinstance(self.screen, DuelScreen) else (0, 1)
        (one, doing), (other, other_doing) = map(self._player, seats)
        terms = [(dim(line),) for line in self._terms()]
        lines = [one, (doing,), (dim("─── v ───"),), other, (other_doing,), *terms]
        return Notes(
            (PANEL_X, TOP + 1),
            "At the table",
            tuple(lines),
            say=self._in_words(),
            centre_in=PORTRAIT_WIDTH,
            entries=((*one, " ", doing), (*other, " ", other_doing), *terms),
        )

    def _player(self, seat: int) -> tuple[Spans, Span]:
        """The name, with any rounds won in a series; and what they are doing."""
        doing, colour = self._doing(seat)
        name: Spans = ((self.screen.seats.name(seat), colour),)
        if score := self.table.score(self.shown):
            name += (f"  {score.won[seat]}",)
        return name, (doing, colour)

    def _doing(self, seat: int) -> tuple[str, int]:
        if self.shown.winner == seat:
            return "wins", LIME
        is_to_move, left = self.shown.turn == seat, self.time_left()
        time = f"{figures(rounded_up(left))} " if is_to_move and left is not None else ""
        if self._is_live and not self.table.facts.is_there(seat):
            return f"{time}to return" if time else "not on", GREY
        return (f"{time}to move", YELLOW) if is_to_move else ("", WHITE)

    def _terms(self) -> list[str]:
        facts = self.table.facts
        lines = [f"Best of {facts.in_series.before.best_of}"] if facts.in_series else []
        if facts.seconds_a_move:
            lines.append(f"{facts.seconds_a_move} seconds a move")
        return lines

    def _in_words(self) -> str:
        names = [self.screen.seats.name(seat) for seat in (0, 1)]
        if score := self.table.score(self.shown):
            names = [f"{name}, {won}," for name, won in zip(names, score.won, strict=True)]
        playing = " against ".join(names).rstrip(",")
        return " ".join(f"{line}." for line in (playing, *self._terms()))


class CoveredScreen(GameScreen[Any]):
    """For a game that has not said what a watcher may see: drawn from its events until the end."""

    def __init__(self, own: GameScreen[Any]) -> None:
        super().__init__(own.seats, own.config)
        self._own = own

    def parts(self, now: Moment[Any]) -> list[Part]:
        if now.view.over:
            return self._own.parts(now)
        roll = last_roll(now.view)
        is_open = roll and roll.dice and roll.kind != "highdie"
        hand = Hand(
            (DICE_X, MIDDLE_ROW - 2),
            roll.dice if roll and is_open else (HIDDEN,) * 5,
            label=(self._told(roll) if roll and is_open else "All is shown when the round ends.",),
        )
        if self.seats.are_several:
            return [*seat_list(self.seats, now, [Holding("hidden")] * now.view.seats), hand]
        return [SIDE_PANEL, opponent(self.seats, ""), hand]

    def tip_boxes(self) -> Boxes:
        return self._own.tip_boxes()

    def narrate(self, event: Event, view: View[Any]) -> str:
        if view.over:
            return self._own.narrate(event, view)
        if event.kind in ("roll", "reroll") and event.dice:
            return self._told(event)
        what = f"{event.kind} {spoken(event.dice)}".rstrip()
        return super().narrate(event, view) or f"{self.seats.name(event.seat)}: {what}."

    def outcome(self, view: View[Any]) -> str:
        return self._own.outcome(view)

    def reason(self, view: View[Any]) -> str:
        return self._own.reason(view)

    def _told(self, roll: Event) -> str:
        return f"{self.seats.who(roll.seat, 'roll')} {spoken(roll.dice)}."
