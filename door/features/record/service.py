"""How a player has done."""

from msgspec import Struct

from door.core import ledger
from door.core.accounts import naming, players
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.badges import store as badges
from door.features.badges.catalogue import Badge
from door.features.ratings.service import grade_player
from door.features.ratings.store import standings
from door.features.ratings.store.standings import Rating, Rival
from door.features.record.store import GameRecord, is_listed, public_records, records, untried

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


class PublicRecord(Struct, frozen=True):
    player: int
    name: str
    games: list[GameRecord]
    ratings: list[Rating]
    badges: list[Badge]


async def public_record(hall: Hall, name: str, *, by_start: bool = False) -> PublicRecord | None:
    def read(tx: Tx) -> PublicRecord | None:
        player = (naming.find_by_start if by_start else naming.find)(tx, name)
        if player is None or not is_listed(tx, player):
            return None
        return PublicRecord(
            player=player,
            name=players.name_of(tx, player),
            games=public_records(tx, player),
            ratings=standings.of_player(tx, player),
            badges=badges.of_player(tx, player),
        )

    return await hall.store.read(read)
