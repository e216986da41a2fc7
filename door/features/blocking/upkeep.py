"""What the sysop's acts do to blocks, which outlast a reset as their players do."""

from collections.abc import Iterator

from door.db.tx import Tx
from door.sysop import events, merging


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "blocks")
    tx.run("UPDATE OR IGNORE blocks SET blocked = ? WHERE blocked = ?", kept, old)
    tx.run("DELETE FROM blocks WHERE player = blocked")


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    sql = "SELECT name FROM blocks JOIN players ON id = player WHERE player = blocked"
    for (name,) in tx.rows(sql):
        yield f"{name} has blocked themselves."
