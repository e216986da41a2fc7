"""Dice 21 under best play by two seats, and near it for more.

A table gives what each finish is worth to the first of two seats; one turn is solved on top.
"""

from functools import lru_cache
from struct import Struct
from typing import NamedTuple

from engine.dice import FACES
from engine.game import View
from engine.games.dice21 import TARGET, Dice21Table, rivals, standing
from engine.rivals import standing_value
from engine.solvers.ranking import Ranked, ranked
from engine.solvers.shipped import table

_CELL = Struct("<d")
_COUNTS = range(TARGET + 1)


class _Against(NamedTuple):
    target: tuple[int, int] | None  # the total to beat, and the rolls that it took
    holders: int
    to_come: int
    seats: int = 2


def rank(view: View[Dice21Table]) -> list[Ranked]:
    assert view.turn is not None
    own, them = view.table.rolls[view.turn], rivals(view)
    target = (sum(them.best), len(them.best)) if them.best else None
    position = sum(own), len(own), _Against(target, len(them.holders), them.to_come, view.seats)
    return ranked([("stand", _stand(*position)), ("roll", _roll(*position))])


def going_first() -> float:
    """The first seat's expected net per $1."""
    return _roll(0, 0, _Against(None, holders=0, to_come=1))


def build() -> bytes:
    finishes = [(total, rolls) for total in _COUNTS for rolls in _COUNTS]
    replies = (_roll(0, 0, _Against(finish, holders=1, to_come=0)) for finish in finishes)
    return b"".join(_CELL.pack(-reply) for reply in replies)


def _stand(total: int, rolls: int, against: _Against) -> float:
    own, other = standing(total, rolls), standing(*against.target or (0, 0))
    at = _CELL.size * (total * len(_COUNTS) + rolls)
    alone = _CELL.unpack_from(table("dice21.bin"), at)[0] if against.to_come else 0.0
    lead = (own > other) - (own < other)
    return standing_value(against.seats, lead, against.holders, against.to_come, alone)


def _roll(total: int, rolls: int, against: _Against) -> float:
    return sum([_value(total + face, rolls + 1, against) for face in FACES]) / len(FACES)


@lru_cache(maxsize=20_000)
def _value(total: int, rolls: int, against: _Against) -> float:
    if total > TARGET:
        return -1.0
    stand = _stand(total, rolls, against)
    if total == TARGET or stand == against.seats - 1:
        return stand
    return max(stand, _roll(total, rolls, against))
