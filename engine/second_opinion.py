"""What the strongest opponent would have done in a seat's place, where no move is exactly best."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from msgspec import Struct

from engine.game import BETTING, View
from engine.levels import STRONGEST
from engine.opponents import moves
from engine.record import Record
from engine.round import Round, steps


class Opinion(Struct, frozen=True):
    index: int  # among the record's moves
    view: View[Any]  # all that it rests on: the other seats' dice play no part
    move: str  # that was made
    mix: dict[str, float]  # the chance of each move of its own


def second_opinions(record: Record, seat: int) -> Iterator[Opinion]:
    """One for each of the seat's choices, worked out as it is asked for."""
    played = Round(record)
    for _ in chain([None], steps(played, record)):
        if played.turn == seat and len(played.moves) < len(record.moves):
            view, move = played.view(seat), record.moves[len(played.moves)]
            if view.ask not in BETTING and not move.startswith("forfeit"):
                yield Opinion(len(played.moves), view, move, moves(STRONGEST, view))
