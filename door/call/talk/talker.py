"""Choosing what an opponent says, so that nothing is said twice in a call.

It is given only the caller's own view, as it is shown, so it can give nothing away.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from msgspec import Struct

from door.call.characters import Character
from engine.game import View

_STREAK, _LEAD = 3, 3
_EVENTS_BETWEEN = 8  # before more small talk in one round


class Score(Struct, frozen=True):
    """Rounds won against one opponent."""

    caller: int = 0
    house: int = 0
    run: int = 0  # the caller's wins in a row; below 0, their losses
    goal: int = 0  # in a match

    def after(self, view: View[Any]) -> "Score":
        if view.winner is None:
            return self
        if view.winner == view.seat:
            return Score(self.caller + 1, self.house, max(self.run, 0) + 1, self.goal)
        return Score(self.caller, self.house + 1, min(self.run, 0) - 1, self.goal)


class Talker:
    def __init__(self, start: int = 0) -> None:
        self.start = start  # where in each list to begin, so that two calls differ
        self._said: set[str] = set()
        self._scores: dict[str, Score] = {}  # by name, over the whole call
        self._spoke_at = 0  # how many events the round had had

    def remark(
        self, who: Character, view: View[Any], cues: Sequence[str], match: Score | None = None
    ) -> str | None:
        """None leaves the last words standing. `cues` are the game's, for the latest events."""
        score = self._scores.get(who.name, Score())
        if len(view.events) < self._spoke_at:
            self._spoke_at = 0
        if view.over:
            self._spoke_at = 0
            self._scores[who.name] = score = score.after(view)
            standing = _standing(match or score)
            return self._pick(
                who, (*cues, *_occasions(view, score, match)), match or score, score.run
            ) or (self._once(standing) if view.winner is not None else "")
        if not view.events:
            is_new = who.name not in self._scores
            self._scores[who.name] = score
            return self._pick(who, ("greets" if is_new else "again",), score)
        is_due = len(view.events) - self._spoke_at >= _EVENTS_BETWEEN or not self._spoke_at
        line = self._pick(
            who, (*cues, "waits") if is_due and view.turn == view.seat else cues, score
        )
        if line:
            self._spoke_at = len(view.events)
        # Last round's words must not hang over this one.
        return line or (None if self._spoke_at else "")

    def remark_among(
        self, house: Mapping[int, Character], view: View[Any], cues: Sequence[tuple[int, str]]
    ) -> tuple[int, str] | None:
        """At a table of several: which seat says what. Each cue comes with its event's seat."""
        told = len(view.events)
        is_due = not 0 <= told - self._spoke_at < _EVENTS_BETWEEN
        seats = list(house)
        anyone = seats[told % len(seats)]
        # Of another caller's luck they say nothing, since all their lines are to this one.
        occasions = [(anyone if seat == view.seat else seat, cue) for seat, cue in cues]
        if view.over:
            occasions = _last_occasions(seats, view)
        elif is_due and view.turn == view.seat:
            occasions.append((anyone, "waits"))
        for seat, occasion in occasions:
            if seat in house and (line := self._pick(house[seat], (occasion,), Score())):
                self._spoke_at = 0 if view.over else told
                return seat, line
        return (anyone, "") if is_due or view.over else None

    def closing_words(self, who: Character, *, caller_won: bool) -> str:
        return self._pick(who, ("loses match" if caller_won else "wins match",), Score())

    def _pick(self, who: Character, occasions: Sequence[str], score: Score, run: int = 0) -> str:
        """For the first occasion that has a line left."""
        lines = _lines_of(who.face)
        for occasion in occasions:
            if fresh := [line for line in lines.get(occasion, ()) if line not in self._said]:
                line = fresh[self.start % len(fresh)]
                self._said.add(line)
                return line.format(me=score.house, you=score.caller, run=abs(run))
        return ""

    def _once(self, line: str) -> str:
        is_fresh = line not in self._said
        self._said.add(line)
        return line if is_fresh else ""


@cache
def _lines_of(face: str) -> dict[str, tuple[str, ...]]:
    lines: dict[str, tuple[str, ...]] = import_module(f"{__package__}.{face}").LINES
    return lines


def _occasions(view: View[Any], score: Score, match: Score | None) -> list[str]:
    """The most particular first."""
    if view.winner is None:
        return ["tie"]
    caller_won, found = view.winner == view.seat, []
    if match and max(match.caller, match.house) >= match.goal:
        return ["loses" if caller_won else "wins"]
    if match and max(match.caller, match.house) == match.goal - 1:
        found.append("decider" if match.caller == match.house else "match point")
    if abs(score.run) >= _STREAK:
        found.append("your streak" if caller_won else "my streak")
    lead = (match or score).caller - (match or score).house
    if lead == 0:
        found.append("level")
    elif abs(lead) >= _LEAD and (lead > 0) == caller_won:
        found.append("behind" if caller_won else "ahead")
    return [*found, "loses" if caller_won else "wins"]


def _last_occasions(house: list[int], view: View[Any]) -> list[tuple[int, str]]:
    """A character speaks if it won, or tied with the caller, or came second to them."""
    if view.winner in house:
        return [(view.winner, "wins")]
    if view.seat not in view.winners:
        return []
    if view.winner is None:
        return [(seat, "tie") for seat in house if seat in view.winners]
    return [(seat, "loses") for seat in house if view.places[seat] == 2]


def _standing(score: Score) -> str:
    """For when the lines have run out: the score is always news."""
    return f"That is {score.caller} to you, and {score.house} to me."
