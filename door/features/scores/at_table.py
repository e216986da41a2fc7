"""Cheering a new best as its round ends."""

from door.base.text import dollars
from door.call.call import Call
from door.core.events import Earned
from door.features.scores.store.stats import NewBest
from door.tables import events
from door.tables.events import Cheer


@events.cheer.handler
def _cheer(call: Call, earned: Earned) -> Cheer | None:
    bests = [each for each in earned if isinstance(each, NewBest)]
    return cheer_for(bests) if bests else None


def cheer_for(bests: list[NewBest]) -> Cheer:
    """Two at once, such as a win and a streak, share the line."""
    say = _in_full if len(bests) == 1 else _in_brief
    word = "RECORD!" if any(best.leads for best in bests) else "NEW BEST!"
    return Cheer(word, " ".join(map(say, bests)))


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
