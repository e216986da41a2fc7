"""What a seat is up against, in a game where each plays one hand out in the open, in turn."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from engine.dice import Dice
from engine.game import View


class Rivals(Struct, frozen=True):
    best: Dice = ()  # the hand to beat; empty if there is none yet
    holders: tuple[int, ...] = ()  # the seats whose hands are worth as much
    to_come: int = 0  # how many seats have yet to play

    @property
    def are_solved(self) -> bool:
        """Whether best play is known exactly: for the last seat, and for the first of two."""
        return self.to_come <= (0 if self.best else 1)


def rivals_of(view: View[Any], hands: Sequence[Dice], worth: Callable[[Dice], Any]) -> Rivals:
    """Those of the seat to choose. `hands` is by seat, and empty for one that has yet to play."""
    others = [seat for seat in view.still_in if seat != view.turn]
    played = {seat: worth(hands[seat]) for seat in others if hands[seat]}
    holders = tuple(seat for seat in played if played[seat] == max(played.values()))
    return Rivals(hands[holders[0]] if holders else (), holders, len(others) - len(played))


def standing_value(seats: int, lead: int, holders: int, to_come: int, alone: float) -> float:
    """The net per $1 of a finished hand, at a table of `seats`.

    `lead` is 1, 0 or -1 as the hand beats, ties or trails the `holders` of the best so far, and
    `alone` is its net against one seat to come. More to come are taken as so many such duels.
    """
    if seats == 2:
        return alone if to_come else float(lead)
    if lead < 0:
        return -1.0
    return seats * ((alone + 1) / 2) ** to_come / (1 if lead else holders + 1) - 1
