from functools import cache

from door.screens.art.dice import spoken
from door.screens.games.base import AnyView
from door.screens.games.duel import DuelScreen, middle_line, notes
from door.ui.canvas import LIME, PINK, WHITE, YELLOW
from door.ui.widgets import Box, Group, Spans, Text, Widget
from engine.dice import Dice
from engine.game import Event
from engine.games.fourfivesix import LOSS, WIN, throw_rank


@cache
def _chart() -> Group:
    wins = ("4-5-6", "three alike", "a pair and a 6")
    loses = ("1-2-3", "a pair and a 1")
    widgets: list[Widget] = []
    for y, title, colour, throws in ((3, "Wins", LIME, wins), (12, "Loses", PINK, loses)):
        say = f"{title} at once: {', '.join(throws)}."
        widgets += [Box(38, y, 19, 5, edge=WHITE), Text(40, y, ((f" {title} ", colour),), say)]
        widgets += [Text(41, y + 1 + n, (throw,), say="") for n, throw in enumerate(throws)]
    return Group(tuple(widgets))


def _verdict(dice: Dice) -> str:
    rank = throw_rank(dice)
    return {WIN: "a winner", LOSS: "a loser", None: "no result"}.get(rank, f"a point of {rank}")


class Screen(DuelScreen):
    dice_count = 3
    rules = (
        "Bet, and the first roller throws three dice until they make one of these:\n"
        "  4-5-6, three alike, or a pair with a 6      wins at once\n"
        "  1-2-3, or a pair with a 1                   loses at once\n"
        "  a pair with a 2, 3, 4 or 5                  that odd die is the point",
        "After a point the other seat throws in the same way. It may win or lose at once; "
        "otherwise the higher point wins even money, and equal points push.",
        "High die picks the first roller of the first round, and after that you alternate, "
        "whoever won. Going first is worth a little: 2 in 81 of the stake.",
    )

    def hand(self, view: AnyView, seat: int) -> Dice:
        dice: Dice = view.table.throws[seat]
        return dice

    def caption(self, view: AnyView, seat: int) -> Spans:
        dice = self.hand(view, seat)
        return ((_verdict(dice), YELLOW),) if dice else ()

    def furniture(self, view: AnyView) -> list[Widget]:
        first = self.table.view().first if view.over or not view.events else view.first
        line = "High die decides who throws first"
        if first is not None:
            line = f"{self.who(first, 'throw')} first{' next round' * view.over}"
        reminder = notes(
            "The point",
            "",
            "A pair and a 2 to",
            "5: the odd die is",
            "your point.",
            "",
            "The higher wins.",
        )
        return [_chart(), reminder, middle_line((line,), say=f"{line}.")]

    def narrate(self, event: Event, view: AnyView) -> str:
        if event.kind == "roll":
            return f"{self.who(event.seat, 'throw')} {spoken(event.dice)}, {_verdict(event.dice)}."
        return super().narrate(event, view)
