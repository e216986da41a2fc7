"""What a party's screens show besides the round in hand."""

from msgspec import Struct

from door.base.errors import Stale
from door.core import events
from door.core.hall.player import Player
from door.core.rounds import parties, rows, scoreboard
from door.core.rounds.scoreboard import Standing
from door.core.rounds.seating import Seating, for_player, seating_at
from door.db.tx import Tx


class PartyNews(Struct, frozen=True):
    current: Seating  # the party's latest round, as this player stands to it
    standings: list[Standing]
    notes: list[str]  # for one who might sit down at it, or has
    is_welcome: bool
    has_asked: bool  # for a seat in the next round


def read(tx: Tx, player: int, party: int) -> PartyNews:
    """For one who has been removed, it stops at the last round in which they had a seat."""
    row, is_welcome = parties.current_round(tx, party), parties.is_welcome(tx, party, player)
    if not is_welcome:
        row = parties.last_round_of(tx, party, player) or row
    assert row is not None
    current = seating_at(tx, player, row)
    notes = events.notes_on_sitting(tx, player, row) if row.state == "offered" else []
    return PartyNews(
        current,
        standings=[] if current.party.is_challenge else scoreboard.of_party(tx, party, row.id),
        notes=[note for note in notes if note],
        is_welcome=is_welcome,
        has_asked=player in parties.waiting(tx, party),
    )


async def news_of(player: Player, party: int) -> PartyNews:
    return await player.store.read(read, player.id, party)


async def seating_of(player: Player, round_id: int) -> Seating | None:
    return await player.store.read(for_player, player.id, round_id)


async def party_at(player: Player, round_id: int) -> int:
    """Raises Stale unless it is a table of friends at which they are welcome."""
    return await player.store.read(_party_of, player.id, round_id)


def _party_of(tx: Tx, player: int, round_id: int) -> int:
    row = rows.get(tx, round_id)
    if row is None or row.party is None or parties.get(tx, row.party).is_challenge:
        raise Stale
    parties.require_welcome(tx, row.party, player)
    return row.party
