"""Dice 21."""

from door.base.text import counted
from door.tables.layouts.duel import MY_ROW, THEIR_ROW, DuelScreen, middle_line, reminder
from door.tables.question import Question
from door.tables.screen import Moment
from door.ui.colours import BROWN, PINK
from door.ui.parts.graphs import Track
from door.ui.parts.part import Part
from door.ui.parts.text import Say
from door.ui.prompt import Choice, Prompt
from door.ui.spans import Spans
from engine.dice import Dice, Places
from engine.game import Event, View
from engine.games.dice21 import TARGET, Dice21, Dice21Table

_TRACK_X = 14
_MIDDLE = (
    reminder(
        "To win", "Get nearer to 21.", "Over 21 loses.", "", "A tie goes to the", "fewer rolls."
    ),
    middle_line("As near to 21 as nerve allows"),
)
_CHOICES = (Choice("r", "roll", id="roll"), Choice("s", "stand", id="stand"))


def _standing(rolls: Dice) -> str:
    return f"{sum(rolls)} in {counted(len(rolls), 'roll')}"


class Dice21Screen(DuelScreen[Dice21Table]):
    game = Dice21
    felt = BROWN
    blurb = "dare one more"
    emblem = (6, 5, 6, 4)
    dice_count = 1
    guide = "door.tables.guides.dice21:Dice21Guide"

    def hand(self, view: View[Dice21Table], seat: int) -> Dice:
        return view.table.rolls[seat][-1:]

    def rolled(self, view: View[Dice21Table], roll: Event) -> Places:
        return (0,)

    def caption(self, view: View[Dice21Table], seat: int) -> Spans:
        rolls = view.table.rolls[seat]
        if sum(rolls) > TARGET:
            return _standing(rolls), ("  bust", PINK)
        return (_standing(rolls),) if rolls else ()

    def middle(self, now: Moment[Dice21Table]) -> list[Part]:
        view = now.view
        parts: list[Part] = list(_MIDDLE)
        for seat, rolls in enumerate(view.table.rolls):
            row = MY_ROW if seat == view.seat else THEIR_ROW
            parts.append(Track((_TRACK_X, row), sum(rolls), TARGET, rolls))
            if rolls and seat != view.seat and self.seats.is_callers(view.turn):
                parts.append(Say(f"To beat: {_standing(rolls)}."))
        return parts

    def choice(self, view: View[Dice21Table]) -> Question:
        label = f"You have {sum(view.table.rolls[view.seat])}. Roll or stand?"
        return Question(Prompt(label, _CHOICES), str)

    def reason(self, view: View[Dice21Table]) -> str:
        seats, first = self.seats, view.seat if view.winner is None else view.winner
        best, other = view.table.rolls[first], view.table.rolls[1 - first]
        if sum(other) > TARGET:
            return f"{seats.who(1 - first, 'went', 'went')} over {TARGET}, with {sum(other)}."
        if view.winner is None:
            return f"Both made {_standing(best)}, so it is a tie."
        if sum(best) == sum(other):
            rolls = f"{len(best)} to {len(other)}"
            return f"Both made {sum(best)}, but {seats.of(first)} rolls were fewer, {rolls}."
        return f"{seats.whose(first)} {sum(best)} beat {seats.of(1 - first)} {sum(other)}."

    def cue(self, event: Event, view: View[Dice21Table]) -> str:
        if event.kind != "bust":
            return ""
        return "your slip" if event.seat == view.seat else "my slip"

    def narrate(self, event: Event, view: View[Dice21Table]) -> str:
        who = self.seats.who
        match event.kind:
            case "roll":
                return f"{who(event.seat, 'roll')} {event.dice[0]}, making {event.amount}."
            case "stand":
                return f"{who(event.seat, 'stand')} on {event.amount}."
            case "bust":
                return f"{who(event.seat, 'go', 'goes')} bust."
        return super().narrate(event, view)

    def describe_position(self, view: View[Dice21Table]) -> str:
        return f"On {sum(view.table.rolls[view.seat])}"

    def describe_puzzle(self, view: View[Dice21Table]) -> str:
        mine, theirs = view.table.rolls[view.seat], view.table.rolls[self.seats.opponents[0]]
        task = f"must beat {_standing(theirs)}" if theirs else "are going first"
        return f"You have {_standing(mine)}, and {task}."
