from functools import cache

from door.screens.art.dice import MARKED, SMALL, Die, spoken
from door.screens.games.base import AnyView
from door.screens.games.duel import MY_ROW, THEIR_ROW, DuelScreen, middle_line, notes
from door.ui.canvas import WHITE
from door.ui.widgets import Group, Say, Spans, Text, Widget
from engine.dice import FACES, Dice
from engine.game import Event
from engine.games.barbudi import WINNING


@cache
def _doublets() -> Group:
    """The faces that win when doubled, and those that lose."""
    losing = [face for face in FACES if face not in WINNING]
    widgets: list[Widget] = [Say("A pair of 3s, 5s or 6s wins for its roller; any other loses.")]
    for row, label, faces, colour in (
        (THEIR_ROW, "A pair of these wins", WINNING, WHITE),
        (MY_ROW, "A pair of these loses", losing, MARKED),
    ):
        widgets.append(Text(30, row + 1, (label,), say="", centre_in=26))
        widgets += [Die(30 + 9 * n, row + 2, face, SMALL, colour) for n, face in enumerate(faces)]
    return Group(tuple(widgets))


class Screen(DuelScreen):
    dice_count = 2
    rules = (
        "Bet, and then you and your opponent take turns with two dice until one of you rolls a "
        "pair. There is nothing more to decide.",
        "3-3, 5-5 and 6-6 win for whoever rolled them.\n1-1, 2-2 and 4-4 lose.",
        "High die picks the first roller of the first round; after that the last winner starts. "
        "It pays even money, and neither seat has an edge.",
    )

    def hand(self, view: AnyView, seat: int) -> Dice:
        dice: Dice = view.table.throws[seat]
        return dice

    def caption(self, view: AnyView, seat: int) -> Spans:
        dice = self.hand(view, seat)
        return ("a pair!",) if len(set(dice)) == 1 else ()

    def furniture(self, view: AnyView) -> list[Widget]:
        reminder = notes(
            "Even money", "", "Roll by turns", "until a pair.", "", "The last winner", "starts."
        )
        return [_doublets(), reminder, middle_line(("The first pair settles it",))]

    def narrate(self, event: Event, view: AnyView) -> str:
        if event.kind != "roll":
            return super().narrate(event, view)
        verdict = ", a winning pair" if event.dice[0] in WINNING else ", a losing pair"
        is_pair = event.dice[0] == event.dice[1]
        return f"{self.who(event.seat, 'roll')} {spoken(event.dice)}{verdict * is_pair}."
