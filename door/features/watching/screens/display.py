"""A table on a watcher's screen: the game's own, with both players named beside it."""

from typing import Any

from msgspec.structs import replace

from door.call.call import Call
from door.features.watching.service.reels import WatchedTable
from door.tables.display import TableDisplay
from door.tables.layouts.duel import DICE_X, MIDDLE_ROW, PANEL_X, SIDE_PANEL, DuelScreen, opponent
from door.tables.live.countdown import figures, rounded_up
from door.tables.live.display import forfeit_line
from door.tables.screen import GameScreen, Moment, last_roll
from door.tables.seats import Seats, Sitter
from door.ui.colours import GREY, LIME, WHITE, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.drawing.dice import HIDDEN
from door.ui.page import Scene
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.parts.pictures import PORTRAIT_WIDTH, Portrait
from door.ui.parts.text import Notes
from door.ui.spans import Span, Spans, dim
from engine.game import Event, View


class WatcherDisplay(TableDisplay):
    table: WatchedTable

    def __init__(self, call: Call, table: WatchedTable, *, is_live: bool) -> None:
        title = f"{table.rules.title} {'live' if is_live else 'playback'}"
        self._is_live = is_live
        super().__init__(call, table, seats_of(call, table), title)

    def _screen_for(self, seats: Seats) -> GameScreen[Any]:
        screen = super()._screen_for(seats)
        is_hidden = self._is_live and not self.table.reel.has_public_table
        return CoveredScreen(screen) if is_hidden else screen

    def forfeit_line(self, seat: int) -> str:
        facts = self.table.facts
        return forfeit_line(self.screen.seats, seat, facts.forfeit_cause, None in facts.players)

    def scene(self) -> Scene:
        scene = super().scene()
        parts = [self._players() if isinstance(part, Portrait) else part for part in scene.parts]
        return replace(scene, parts=parts)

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
        if self._is_live and not self.table.facts.are_on[seat]:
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


def seats_of(call: Call, table: WatchedTable) -> Seats:
    sitters = tuple(map(Sitter, table.facts.names))
    return Seats(sitters, 0, watched=True, has_room=not call.console.is_terminal)


class CoveredScreen(GameScreen[Any]):
    """For a game that has not said what a watcher may see: drawn from its events until the end."""

    def __init__(self, own: GameScreen[Any]) -> None:
        super().__init__(own.seats, own.config)
        self.felt = own.felt  # type: ignore[misc]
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
        return [SIDE_PANEL, opponent(self.seats, ""), hand]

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
