"""How a player has done."""

from msgspec import Struct

from door.core import ledger
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.ratings.service import grade_player
from door.features.ratings.store import standings
from door.features.ratings.store.standings import Rating, Rival
from door.features.record.store import GameRecord, records, untried

_RIVALS = 12


class PlayerRecord(Struct, frozen=True):
    games: list[GameRecord]
    untried: list[str]  # games
    bankrolls: list[int]  # oldest first
    ratings: list[Rating]
    rivals: list[Rival]


async def record_of(player: Player, bankrolls: int) -> PlayerRecord:
    await player.store.catch_up()
    await grade_player(player)

    def read(tx: Tx) -> PlayerRecord:
        return PlayerRecord(
            games=records(tx, player.id),
            untried=untried(tx, player.id),
            bankrolls=ledger.history(tx, player.id, bankrolls),
            ratings=standings.of_player(tx, player.id),
            rivals=standings.rivals(tx, player.id, _RIVALS),
        )

    return await player.store.read(read)
