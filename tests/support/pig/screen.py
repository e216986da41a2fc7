"""Pig's screen: how it looks, what it asks, and how it tells what happened."""

from door.tables.games import Appearance
from door.tables.layouts.duel import DuelScreen, middle_line, reminder
from door.tables.question import Question
from door.tables.screen import Moment
from door.ui.colours import BLUE
from door.ui.parts.part import Part
from door.ui.prompt import Choice, Prompt
from door.ui.spans import Spans
from engine.dice import Dice
from engine.game import Event, View
from tests.support.pig.rules import TARGET, Pig, PigTable

APPEARANCE = Appearance(f"{__name__}:PigScreen", BLUE, "a 1 loses all", (5, 2))


class PigScreen(DuelScreen[PigTable]):
    game = Pig
    dice_count = 1
    guide = "tests.support.pig.guide:PigGuide"

    def hand(self, view: View[PigTable], seat: int) -> Dice:
        table = view.table
        return (table.die,) if table.die and seat == table.roller else ()

    def caption(self, view: View[PigTable], seat: int) -> Spans:
        return (f"{view.table.scores[seat]} banked",)

    def middle(self, now: Moment[PigTable]) -> list[Part]:
        pot = f"{now.view.table.pot} in the pot"
        return [reminder("To win", f"Bank {TARGET} first."), middle_line(pot, say=f"{pot}.")]

    def choice(self, view: View[PigTable]) -> Question:
        prompt = Prompt("Roll or hold?", (Choice("r", "roll"), Choice("h", "hold")))
        return Question(prompt, {"r": "roll", "h": "hold"}.__getitem__)

    def reason(self, view: View[PigTable]) -> str:
        won, scores = view.table.roller, view.table.scores
        reached = self.seats.who(won, "reached", "reached")
        return f"{reached} {TARGET} first, by {scores[won]} to {scores[1 - won]}."

    def narrate(self, event: Event, view: View[PigTable]) -> str:
        match event.kind:
            case "roll":
                return f"{self.seats.who(event.seat, 'roll')} {event.dice[0]}."
            case "hold":
                return f"{self.seats.who(event.seat, 'bank')} {event.amount}."
        return super().narrate(event, view)

    def flourish(self, event: Event, view: View[PigTable]) -> str:
        return "PIG OUT!" if event.kind == "bust" else ""
