"""Dice 21."""

from door.base.text import counted
from door.tables.layouts.duel import MY_ROW, THEIR_ROW, middle_line, reminder
from door.tables.layouts.in_turn import InTurnScreen
from door.tables.layouts.several import Holding, last_one_in
from door.tables.question import Question
from door.tables.screen import Moment
from door.ui.colours import PINK
from door.ui.parts.graphs import Track
from door.ui.parts.part import Part
from door.ui.parts.text import Say
from door.ui.prompt import Choice, Prompt
from door.ui.spans import Spans
from engine.dice import Dice, Places
from engine.game import Event, View
from engine.games.dice21 import TARGET, Dice21, Dice21Table, worth

_TRACK_X = 14
_TO_WIN = reminder(
    "To win", "Get nearer to 21.", "Over 21 loses.", "", "A tie goes to the", "fewer rolls."
)
_AIM = middle_line("As near to 21 as nerve allows")
_CHOICES = (Choice("r", "roll", id="roll"), Choice("s", "stand", id="stand"))


def _standing(rolls: Dice) -> str:
    return f"{sum(rolls)} in {counted(len(rolls), 'roll')}"


class Dice21Screen(InTurnScreen[Dice21Table]):
    game = Dice21
    dice_count = 1
    out_as = "bust"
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

    def holding(self, view: View[Dice21Table], seat: int) -> Holding:
        rolls = view.table.rolls[seat]
        if not rolls:
            return Holding()
        return Holding(_standing(rolls), f"{sum(rolls)} in {len(rolls)}", worth=worth(rolls))

    def middle(self, now: Moment[Dice21Table]) -> list[Part]:
        view, (upper, lower) = now.view, self.shown_seats(now)
        theirs = () if upper is None else view.table.rolls[upper]
        parts: list[Part] = [_TO_WIN, _AIM]
        if self.seats.are_several:
            task = middle_line(f"To beat: {_standing(theirs)}") if theirs else _AIM
            parts = [] if view.over else [task]
        for row, rolls in (THEIR_ROW, theirs), (MY_ROW, view.table.rolls[lower]):
            parts.append(Track((_TRACK_X, row), sum(rolls), TARGET, rolls))
        if theirs and self.seats.is_callers(view.turn):
            parts.append(Say(f"To beat: {_standing(theirs)}."))
        return parts

    def choice(self, view: View[Dice21Table]) -> Question:
        label = f"You have {sum(view.table.rolls[view.seat])}. Roll or stand?"
        return Question(Prompt(label, _CHOICES), str)

    def reason(self, view: View[Dice21Table]) -> str:
        seats, rolls = self.seats, view.table.rolls
        if seats.are_several and (why := last_one_in(view, f"went over {TARGET}")):
            return why
        first = view.winners[0]
        best, second = rolls[first], self.best_but(view, first)
        if second is None:
            bust = view.out[0]
            return f"{seats.who(bust, 'went', 'went')} over {TARGET}, with {sum(rolls[bust])}."
        other = rolls[second]
        both = seats.together(view.winners if view.winner is None else (first, second))
        both = both if seats.are_several else "Both"
        if view.winner is None:
            return f"{both} made {_standing(best)}, so it is a tie."
        if sum(best) == sum(other):
            fewer = f"{len(best)} to {len(other)}"
            return f"{both} made {sum(best)}, but {seats.of(first)} rolls were fewer, {fewer}."
        return f"{seats.whose(first)} {sum(best)} beat {seats.of(second)} {sum(other)}."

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
