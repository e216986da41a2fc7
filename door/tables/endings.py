"""How a round's verdict is put up."""

from typing import Any

from door.base.text import few_figures
from door.tables.seats import YOU, Seats
from door.ui.parts.part import At, Part
from door.ui.parts.results import Outcome, Verdict
from engine.game import View

_NARROW = 30  # columns, in which a verdict takes two lines
_WORDS = {"won": ("YOU WIN", "WIN!"), "lost": ("YOU LOSE", "LOST"), "even": ("A PUSH", "PUSH")}


def outcome_of(view: View[Any], seats: Seats) -> Outcome:
    """A watcher cheers whoever wins."""
    if view.winner is None:
        return "even"
    return "won" if view.winner == view.seat or seats.watched else "lost"


def verdict(view: View[Any], seats: Seats, at: At, width: int) -> list[Part]:
    """For the caller's own round or a watched one, if something was at stake or was won."""
    if seats.watched and view.over:
        words = "A PUSH" if view.winner is None else seats.who(view.winner, "win").upper()
        return [Verdict(at, width, (words,), outcome_of(view, seats))]
    if not view.over or seats.name(seats.mine) != YOU or (view.winner is None and not view.staked):
        return []
    outcome = outcome_of(view, seats)
    wide, narrow = _WORDS[outcome]
    amount = few_figures(abs(view.net or 0)).upper().replace(",", "")
    if width < _NARROW:
        return [Verdict(at, width, (narrow, amount), outcome)]
    return [Verdict(at, width, (f"{wide} {amount}" if view.net else wide,), outcome)]
