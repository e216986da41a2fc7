"""How a round's end is put up: its verdict, and any new best."""

from collections.abc import Sequence
from typing import Any

from door.base.text import dollars, few_figures
from door.features.scores.store.stats import NewBest
from door.tables.seats import YOU, Seats
from door.ui.parts.part import At, Part
from door.ui.parts.results import Outcome, Ribbon, Verdict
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


def ribbon(bests: Sequence[NewBest]) -> list[Part]:
    """Two at once, such as a win and a streak, share the line."""
    say = _in_full if len(bests) == 1 else _in_brief
    return [Ribbon(" ".join(map(say, bests)))] if bests else []


def in_lights(bests: Sequence[NewBest]) -> str:
    if not bests:
        return ""
    return "RECORD!" if any(best.leads for best in bests) else "NEW BEST!"


def _in_full(best: NewBest) -> str:
    cheer, whose = ("Hall record!", "the") if best.leads else ("New best!", "your")
    figure = f"{best.value} in a row" if best.kind == "streak" else _figure(best)
    return f"{cheer} {figure} is {whose} {_name(best)} this season."


def _in_brief(best: NewBest) -> str:
    whose = "The season's" if best.leads else "Your season's"
    return f"{whose} {_name(best)}, {_figure(best)}!"


def _name(best: NewBest) -> str:
    return {"win": "biggest win", "streak": "longest run"}.get(best.kind, "best score")


def _figure(best: NewBest) -> str:
    return dollars(best.value) if best.kind == "win" else str(best.value)
