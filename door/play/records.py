"""How players have done: one's own record, a round's review, and the hall's lists."""

import asyncio
import logging
from contextlib import suppress

from msgspec import Struct

from door.errors import StoreFailure
from door.log import SPARINGLY
from door.play.hall import Hall
from door.play.player import Player
from door.scores import Scores, gather
from door.store.accounts import ledger
from door.store.scores import stats
from door.store.scores.record import GameRecord, records
from engine._tables import DamagedTable
from engine.games import GAMES
from engine.record import Record, parse_record
from engine.review import Review, review

__all__ = ["GameRecord", "PlayerRecord", "high_scores", "record_of", "reviewed"]

log = logging.getLogger(__name__)

_GRADES_WAIT = 1.5  # seconds: the record is shown without them if the database is locked
_GRADED = 20  # of each game's latest rounds, at each look


class PlayerRecord(Struct, frozen=True):
    games: list[GameRecord]
    bankrolls: list[int]  # oldest first


async def high_scores(hall: Hall) -> Scores:
    """A guest sees the real lists too."""
    await hall.store.catch_up()
    return await hall.store.read(gather)


async def record_of(player: Player, bankrolls: int) -> PlayerRecord:
    await player.store.catch_up()
    await _grade(player)
    return await player.store.read(
        lambda tx: PlayerRecord(records(tx, player.id), ledger.history(tx, player.id, bankrolls))
    )


async def reviewed(record: Record, seat: int) -> Review:
    """Worked out a little at a time, so that other callers are served meanwhile."""
    steps = review(record, seat)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            found: Review = done.value
            return found
        await asyncio.sleep(0)


async def _grade(player: Player) -> None:
    """Judging moves is too slow to do as they are made, so it is done when someone asks."""
    grades = []
    for game in (key for key, game in GAMES.items() if game.is_solved):
        for row in await player.store.read(stats.ungraded, player.id, game, _GRADED):
            try:
                found = await reviewed(parse_record(row.record), 0)
            except DamagedTable as damage:
                log.error("%s", damage, extra=SPARINGLY)
                break
            grades.append((found.choices, found.best_choices, row.id))
    if grades:
        with suppress(StoreFailure, TimeoutError):
            async with asyncio.timeout(_GRADES_WAIT):
                await player.store.write(stats.grade, grades)
