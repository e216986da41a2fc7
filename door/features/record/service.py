"""How players have done: one's own record, and a round's review."""

import asyncio
from collections import deque

from msgspec import Struct

from door.core import ledger
from door.core.hall.chores import step_by_step
from door.core.hall.player import Player
from door.db.tx import Tx
from door.features.badges import store as badges
from door.features.badges.catalogue import Badge
from door.features.badges.store import MOST_COUNTED
from door.features.ratings.service import grade_player
from door.features.ratings.store import standings
from door.features.ratings.store.standings import Rating, Rival
from door.features.record.store.totals import GameRecord, records
from engine.record import Record
from engine.review import Review, review
from engine.second_opinion import Opinion, second_opinions

__all__ = [
    "MOST_COUNTED",
    "Badge",
    "GameRecord",
    "PlayerRecord",
    "Rating",
    "Rival",
    "badges_of",
    "opinions_of",
    "record_of",
    "reviewed",
]

_RIVALS = 12
_reviews: deque[tuple[Record, int, Review]] = deque(maxlen=16)  # the latest, with their seats


class PlayerRecord(Struct, frozen=True):
    games: list[GameRecord]
    bankrolls: list[int]  # oldest first
    ratings: list[Rating]
    rivals: list[Rival]


async def record_of(player: Player, bankrolls: int) -> PlayerRecord:
    await player.store.catch_up()
    await grade_player(player)

    def read(tx: Tx) -> PlayerRecord:
        return PlayerRecord(
            games=records(tx, player.id),
            bankrolls=ledger.history(tx, player.id, bankrolls),
            ratings=standings.of_player(tx, player.id),
            rivals=standings.rivals(tx, player.id, _RIVALS),
        )

    return await player.store.read(read)


async def badges_of(player: Player) -> list[Badge]:
    return await player.store.read(badges.of_player, player.id)


async def opinions_of(record: Record, seat: int) -> list[Opinion]:
    """Old Hoot's, one at a time, so that other callers are served meanwhile."""
    found = []
    for opinion in second_opinions(record, seat):
        found.append(opinion)
        await asyncio.sleep(0)
    return found


async def reviewed(record: Record, seat: int) -> Review:
    """Worked out once, and a little at a time, so that other callers are served meanwhile."""
    for known, known_seat, found in _reviews:
        if known is record and known_seat == seat:
            return found
    found = await step_by_step(review(record, seat))
    _reviews.append((record, seat, found))
    return found
