"""The table of a game in which each seat plays one hand out in the open, in turn.

Among more than two, the mover's dice are below, and the best of the others' are above.
"""

from typing import ClassVar, TypeVar

from msgspec.structs import replace

from door.tables.layouts.duel import FELT_WIDTH, THEIR_ROW, VERDICT_AT, DuelScreen
from door.tables.layouts.several import Holding, high_die, leaders, seat_list
from door.tables.screen import Boxes, Moment, last_roll, verdict
from door.ui.parts.part import Part
from engine.game import View

T = TypeVar("T")

_OVER_THE_LEADER = 2, THEIR_ROW - 1, FELT_WIDTH + 1, 6  # whose hand is in the list too


class InTurnScreen(DuelScreen[T]):
    out_as: ClassVar[str] = "out"

    def holding(self, view: View[T], seat: int) -> Holding:
        """For the list of seats. Its `worth` is given even while the seat is still playing."""
        raise NotImplementedError

    def tip_boxes(self) -> Boxes:
        return (
            replace(self.boxes, lesson=_OVER_THE_LEADER) if self.seats.are_several else self.boxes
        )

    def parts(self, now: Moment[T]) -> list[Part]:
        if not self.seats.are_several:
            return super().parts(now)
        view, roll = now.view, last_roll(now.dice)
        holdings = self._holdings(view)
        if view.turn is not None:
            holdings[view.turn] = replace(holdings[view.turn], worth=None)
        listed = seat_list(self.seats, now, holdings, out_as=self.out_as)
        if roll and roll.kind == "highdie":
            return [*listed, *high_die(self.seats, roll, now.tumble)]
        upper, lower = self.shown_seats(now)
        return [
            *listed,
            *self.middle(now),
            *verdict(view, self.seats, VERDICT_AT, FELT_WIDTH + 1),
            self.no_hand() if upper is None else self.hand_of(now, upper, is_lower=False),
            self.hand_of(now, lower, is_lower=True),
        ]

    def shown_seats(self, now: Moment[T]) -> tuple[int | None, int]:
        """Whose dice are above, if anyone's, and whose below."""
        if not self.seats.are_several:
            return self.seats.opponents[0], self.seats.mine
        roll = last_roll(now.dice)
        lower = roll.seat if roll else self.seats.mine
        return self.best_but(now.view, lower), lower

    def best_but(self, view: View[T], seat: int) -> int | None:
        """Which of the other seats that are still in has the best hand so far."""
        return next(iter(leaders(view, self._holdings(view), but=seat)), None)

    def _holdings(self, view: View[T]) -> list[Holding]:
        return [self.holding(view, seat) for seat in range(view.seats)]
