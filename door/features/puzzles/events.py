"""A guest's answers, which were to puzzles whose answers were out, earn an account nothing."""

from door.core import events
from door.db.tx import Tx


@events.guest_signed_up.handler
def _forget_answers(tx: Tx, player: int) -> None:
    tx.run("DELETE FROM puzzle_answers WHERE player = ?", player)
