"""Four-Five-Six."""

from msgspec.structs import replace

from door.tables.layouts.duel import DICE_X, DuelScreen, middle_line, reminder
from door.tables.screen import Moment
from door.ui.colours import LIME, PINK, YELLOW
from door.ui.parts.dice import spoken
from door.ui.parts.part import Part
from door.ui.parts.text import Chart
from door.ui.spans import Spans
from engine.dice import Dice
from engine.game import Event, View
from engine.games.fourfivesix import LOSS, WIN, FourFiveSix, FourFiveSixTable, throw_rank

_FOOT_ROW = 17


def _chart(y: int, title: str, colour: int, *throws: str) -> Chart:
    return Chart(
        (38, y), (19, 5), (title, colour), throws, f"{title} at once: {', '.join(throws)}."
    )


_MIDDLE = (
    _chart(3, "Wins", LIME, "4-5-6", "three alike", "a pair and a 6"),
    _chart(12, "Loses", PINK, "1-2-3", "a pair and a 1"),
    reminder(
        "The point",
        "A pair and a 2 to",
        "5: the odd die is",
        "the point.",
        "",
        "The higher wins.",
    ),
)


def _verdict(dice: Dice) -> str:
    rank = throw_rank(dice)
    return {WIN: "a winner", LOSS: "a loser", None: "no result"}.get(rank, f"a point of {rank}")


def _outright(dice: Dice) -> str:
    kinds = {1: "three alike", 2: f"a pair and a {throw_rank(dice)}"}
    return kinds.get(len(set(dice)), "-".join(map(str, sorted(dice))))


class FourFiveSixScreen(DuelScreen[FourFiveSixTable]):
    game = FourFiveSix
    worse_seat = "you throw second"
    dice_count = 3
    guide = "door.tables.guides.fourfivesix:FourFiveSixGuide"

    def hand(self, view: View[FourFiveSixTable], seat: int) -> Dice:
        return view.table.throws[seat]

    def caption(self, view: View[FourFiveSixTable], seat: int) -> Spans:
        dice = self.hand(view, seat)
        return ((_verdict(dice), YELLOW),) if dice else ()

    def middle(self, now: Moment[FourFiveSixTable]) -> list[Part]:
        view = now.view
        first = now.next_first if view.over or not view.events else view.first
        if first is None:
            line = "High die decides who throws first"
        else:
            line = f"{self.seats.who(first, 'throw')} first{' next round' if view.over else ''}"
        who_starts = middle_line(line, say=f"{line}.")
        if view.over:  # the verdict has its place
            who_starts = replace(who_starts, at=(DICE_X, _FOOT_ROW))
        return [*_MIDDLE, who_starts]

    def reason(self, view: View[FourFiveSixTable]) -> str:
        seats, last = self.seats, view.events[-1]
        rank = throw_rank(last.dice)
        if rank in (WIN, LOSS):
            threw = f"{seats.who(last.seat, 'threw', 'threw')} {_outright(last.dice)}"
            return f"{threw}, which {'wins' if rank == WIN else 'loses'} at once."
        if view.winner is None:
            return f"Both made a point of {rank}, so it is a tie."
        won, lost = view.winner, 1 - view.winner
        high, low = (throw_rank(view.table.throws[seat]) for seat in (won, lost))
        return f"{seats.whose(won)} point of {high} beat {seats.of(lost)} point of {low}."

    def narrate(self, event: Event, view: View[FourFiveSixTable]) -> str:
        if event.kind != "roll":
            return super().narrate(event, view)
        throws = self.seats.who(event.seat, "throw")
        return f"{throws} {spoken(event.dice)}, {_verdict(event.dice)}."
