from door.screens.art.dice import BIG, spoken
from door.screens.games.base import AnyView
from door.screens.games.duel import DICE_X, MY_ROW, THEIR_ROW, DuelScreen, middle_line, notes
from door.screens.games.shared_rules import HIGH_DIE
from door.screens.prompts import ask_key
from door.text import counted
from door.ui.canvas import BLACK, GREY, LIME, PINK, SLATE, Canvas
from door.ui.widgets import Say, Spans, Text, Widget
from engine.dice import Dice, Places
from engine.game import Event
from engine.games.dice21 import TARGET

_TRACK_X = DICE_X + BIG.pitch


class _Track(Widget, frozen=True):
    """A seat's total, as a lamp for each step to 21."""

    y: int
    total: int

    def draw(self, canvas: Canvas) -> None:
        colour = PINK if self.total > TARGET else LIME
        lit = min(self.total, TARGET)
        for row in range(3):
            canvas.put(_TRACK_X, self.y + row, " " * (2 * TARGET + 1), on=BLACK)
        x = canvas.put(_TRACK_X + 1, self.y + 1, "█ " * lit, colour, BLACK)
        canvas.put(x, self.y + 1, "· " * (TARGET - lit), SLATE, BLACK)
        for mark in (1, 5, 10, 15, TARGET):
            canvas.put(_TRACK_X + 2 * mark - len(str(mark)), self.y + 2, str(mark), GREY, BLACK)


class Screen(DuelScreen):
    dice_count = 1
    rules = (
        "Roll one die as often as you dare, adding as you go, and stop at 21 or as near under it "
        "as you can. Pass 21 and you lose on the spot.",
        f"{HIGH_DIE} That seat plays its whole turn, then the other. Your first roll is made for "
        "you, and reaching 21 ends your turn.",
        "The higher total wins even money. If the totals are equal, the seat that needed fewer "
        "rolls wins; if those are equal too, it is a push.",
        "{R} rolls again, and {S} stands.",
    )

    def hand(self, view: AnyView, seat: int) -> Dice:
        rolls: Dice = view.table.rolls[seat]
        return rolls[-1:]

    def places_rolled(self, view: AnyView) -> Places:
        return (0,)

    def caption(self, view: AnyView, seat: int) -> Spans:
        rolls = view.table.rolls[seat]
        if not rolls:
            return ()
        bust = [("  bust", PINK)] if sum(rolls) > TARGET else []
        return (f"{sum(rolls)} in {counted(len(rolls), 'roll')}", *bust)

    def furniture(self, view: AnyView) -> list[Widget]:
        widgets: list[Widget] = [
            notes(
                "To win",
                "",
                "Get nearer to 21.",
                "Over 21 loses.",
                "",
                "A tie goes to the",
                "fewer rolls.",
            ),
            middle_line(("As near to 21 as you dare",)),
        ]
        for row, seat in ((THEIR_ROW, 1 - view.seat), (MY_ROW, view.seat)):
            rolls = view.table.rolls[seat]
            history = Text(_TRACK_X + 1, row + 5, (spoken(rolls),), say="")
            widgets += [_Track(row + 1, sum(rolls)), history]
            if rolls and seat != view.seat and view.turn == view.seat:
                widgets.append(Say(f"To beat: {sum(rolls)} in {counted(len(rolls), 'roll')}."))
        return widgets

    def narrate(self, event: Event, view: AnyView) -> str:
        match event.kind:
            case "roll":
                return f"{self.who(event.seat, 'roll')} {event.dice[0]}, making {event.amount}."
            case "stand":
                return f"{self.who(event.seat, 'stand')} on {event.amount}."
            case "bust":
                return f"{self.who(event.seat, 'go', 'goes')} bust."
        return super().narrate(event, view)

    async def choose(self, view: AnyView) -> str:
        label = f"You have {sum(view.table.rolls[view.seat])}. Roll or stand?"
        pressed = await ask_key(self.visit, label, (("R", "roll"), ("S", "stand")), {"r", "s"})
        return "roll" if pressed == "r" else "stand"
