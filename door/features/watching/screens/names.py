"""Naming those who have the seats of a watched table."""

from collections.abc import Sequence

from door.base.text import FitName, room_for
from door.features.watching.store.rounds import Facts
from door.tables.live.sitters import sitter_in


def names_at(facts: Facts) -> list[str]:
    return [sitter_in(*each).name for each in zip(facts.seats, facts.names, strict=True)]


def as_many_as_fit(names: Sequence[str], in_all: int, room: int, fit_name: FitName) -> str:
    """And a count of the rest, such as "Ann, Bob +4"."""
    for shown in range(len(names), 0, -1):
        rest = f" +{in_all - shown}" if in_all > shown else ""
        if room_for(line := ", ".join(names[:shown]) + rest) <= room:
            return line
    return fit_name(names[0], room - len(rest)) + rest
