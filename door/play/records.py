"""How players have done: one's own record, a round's review, and the hall's lists."""

from msgspec import Struct

from door.play.grader import grade_player, step_by_step
from door.play.hall import Hall
from door.play.player import Player
from door.scores import Scores, gather
from door.store.accounts import ledger
from door.store.scores.record import GameRecord, records
from engine.record import Record
from engine.review import Review, review

__all__ = ["GameRecord", "PlayerRecord", "high_scores", "record_of", "reviewed"]


class PlayerRecord(Struct, frozen=True):
    games: list[GameRecord]
    bankrolls: list[int]  # oldest first


async def high_scores(hall: Hall) -> Scores:
    """A guest sees the real lists too."""
    await hall.store.catch_up()
    return await hall.store.read(gather)


async def record_of(player: Player, bankrolls: int) -> PlayerRecord:
    await player.store.catch_up()
    await grade_player(player.store, player.id)
    return await player.store.read(
        lambda tx: PlayerRecord(records(tx, player.id), ledger.history(tx, player.id, bankrolls))
    )


async def reviewed(record: Record, seat: int) -> Review:
    """Worked out a little at a time, so that other callers are served meanwhile."""
    return await step_by_step(review(record, seat))
