"""A guest's answers are forgotten as they sign up: they were to puzzles that were no secret."""

from door.core import events
from door.db.tx import Tx


@events.guest_signed_up.handler
def _forget_answers(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM puzzle_answers WHERE player = ?", player)
