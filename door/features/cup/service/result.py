"""Both cards of one of the caller's pairs, once it is decided."""

from msgspec import Struct

from door.base.errors import Refused
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.cup.store import bracket, rows
from door.features.cup.store.bracket import Entrant
from engine.record import parse_record
from engine.round import restore
from engine.scorecard import Card


class Side(Struct, frozen=True):
    entrant: Entrant
    level: int | None  # if it is one of the house's players
    skill: int | None  # if the scores were level
    card: Card


class PairResult(Struct, frozen=True):
    pair: int
    yours: Side
    theirs: Side


async def result_of(player: Player, cup: int, pair: int) -> PairResult:
    return await player.store.read(_result, player.id, cup, pair)


def _result(tx: Tx, player: int, number: int, pair: int) -> PairResult:
    cup = rows.cup_numbered(tx, number)
    both = bracket.open_cards(tx, cup, pair) if cup else []
    if not (cup and any(at.player == player for at in both)):
        raise Refused("Those cards cannot be shown.")
    winner = rows.place_at(tx, cup, pair)
    yours, theirs = (
        Side(
            bracket.entrant(at, winner, player),
            at.level,
            at.skill,
            restore(parse_record(at.record or "")).view(0).table.cards[0],
        )
        for at in sorted(both, key=lambda at: at.player != player)
    )
    return PairResult(pair, yours, theirs)
