"""Barbudi."""

from door.tables.layouts.duel import MY_ROW, THEIR_ROW, DuelScreen, middle_line, reminder
from door.tables.screen import Moment
from door.ui.colours import GREY
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.spans import Spans
from engine.dice import FACES, Dice
from engine.game import Event, View
from engine.games.barbudi import WINNING, Barbudi, BarbudiTable

_LOSING = tuple(face for face in FACES if face not in WINNING)
_MIDDLE = (
    Hand(
        (30, THEIR_ROW + 1),
        WINNING,
        "small",
        label=("  A pair of these wins  ",),
        say="A pair of 3s, 5s or 6s wins for its roller; any other loses.",
    ),
    Hand((30, MY_ROW + 1), _LOSING, "small", label=("  A pair of these loses ",), colour=GREY),
    reminder("Even money", "Roll by turns", "until a pair.", "", "The last winner", "starts."),
    middle_line("The first pair settles it"),
)


class BarbudiScreen(DuelScreen[BarbudiTable]):
    game = Barbudi
    dice_count = 2
    guide = "door.tables.guides.barbudi:BarbudiGuide"

    def hand(self, view: View[BarbudiTable], seat: int) -> Dice:
        return view.table.throws[seat]

    def caption(self, view: View[BarbudiTable], seat: int) -> Spans:
        return ("a pair!",) if len(set(self.hand(view, seat))) == 1 else ()

    def middle(self, now: Moment[BarbudiTable]) -> list[Part]:
        return list(_MIDDLE)

    def reason(self, view: View[BarbudiTable]) -> str:
        last = view.events[-1]
        does = "wins" if last.dice[0] in WINNING else "loses"
        rolled = self.seats.who(last.seat, "rolled", "rolled")
        return f"{rolled} the first pair, and a pair of {last.dice[0]}s {does}."

    def narrate(self, event: Event, view: View[BarbudiTable]) -> str:
        if event.kind != "roll":
            return super().narrate(event, view)
        rolled = f"{self.seats.who(event.seat, 'roll')} {spoken(event.dice)}"
        if event.dice[0] != event.dice[1]:
            return f"{rolled}."
        return f"{rolled}, a {'winning' if event.dice[0] in WINNING else 'losing'} pair."
