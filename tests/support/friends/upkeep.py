"""What the sysop's acts do to friends, and their audit."""

from collections.abc import Iterator

from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.sysop import events, merging


@events.round_voided.handler
def _void(tx: Tx, row: RoundRow, reason: str) -> None:
    tx.run("DELETE FROM friends WHERE round = ?", row.id)


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "friends")
    tx.run("UPDATE friends SET friend = ? WHERE friend = ?", kept, old)
    tx.run("DELETE FROM friends WHERE player = friend")  # the two had played each other


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("friends")


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    unfounded = tx.rows(
        """SELECT DISTINCT round FROM friends JOIN rounds ON rounds.id = round
           WHERE state != 'done' OR (player, friend) NOT IN (
               SELECT one.player, other.player FROM seats AS one JOIN seats AS other USING (round)
               WHERE one.round = rounds.id AND one.seat != other.seat)"""
    )
    for (round_id,) in unfounded:
        yield f"Round {round_id} made friends of players who did not finish it together."
