"""Dice 21 under best play by both seats.

A table gives what each finish is worth to the first seat; one turn is solved on top.
"""

from functools import cache
from struct import Struct

from engine.dice import FACES
from engine.game import View
from engine.games.dice21 import TARGET, Dice21Table, standing
from engine.solvers.ranking import Ranked, ranked
from engine.solvers.shipped import table

_Finish = tuple[int, int]  # a total, and the rolls that it took
_CELL = Struct("<d")
_COUNTS = range(TARGET + 1)


def rank(view: View[Dice21Table]) -> list[Ranked]:
    return list(_ranked(*_position(view)))


def going_first() -> float:
    """The first seat's expected net per $1."""
    return _roll(0, 0, None)


def build() -> bytes:
    finishes = [(total, rolls) for total in _COUNTS for rolls in _COUNTS]
    return b"".join(_CELL.pack(-_roll(0, 0, finish)) for finish in finishes)


def _position(view: View[Dice21Table]) -> tuple[int, int, _Finish | None]:
    assert view.turn is not None
    own, other = view.table.rolls[view.turn], view.table.rolls[1 - view.turn]
    return sum(own), len(own), (sum(other), len(other)) if other else None


@cache
def _ranked(total: int, rolls: int, target: _Finish | None) -> list[Ranked]:
    return ranked([("stand", _stand(total, rolls, target)), ("roll", _roll(total, rolls, target))])


def _stand(total: int, rolls: int, target: _Finish | None) -> float:
    if target is None:
        cell = total * len(_COUNTS) + rolls
        return float(_CELL.unpack_from(table("dice21.bin"), _CELL.size * cell)[0])
    own, other = standing(total, rolls), standing(*target)
    return float((own > other) - (own < other))


def _roll(total: int, rolls: int, target: _Finish | None) -> float:
    return sum([_value(total + face, rolls + 1, target) for face in FACES]) / len(FACES)


@cache
def _value(total: int, rolls: int, target: _Finish | None) -> float:
    if total > TARGET:
        return -1.0
    stand = _stand(total, rolls, target)
    if total == TARGET or stand == 1:
        return stand
    return max(stand, _roll(total, rolls, target))
