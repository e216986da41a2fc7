"""The table of a game that has not said what a watcher may see. It is drawn from its events."""

from typing import Any

from door.tables.layouts.duel import DICE_X, MIDDLE_ROW, SIDE_PANEL, opponent
from door.tables.screen import GameScreen, Moment, last_roll
from door.ui.drawing.dice import HIDDEN
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from engine.game import Event, View


class CoveredScreen(GameScreen[Any]):
    """Once the round is over there is a table to show, and the game's own screen shows it."""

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

    def _told(self, roll: Event) -> str:
        return f"{self.seats.who(roll.seat, 'roll')} {spoken(roll.dice)}."
