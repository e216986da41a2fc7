"""What the sysop's acts do to the bailout."""

from collections import Counter
from collections.abc import Iterator

from door.base.text import dollars
from door.db import soundness
from door.db.tx import Tx
from door.features.bailout import store as bailout
from door.sysop import events, merging


@events.players_merged.handler
def _merge(tx: Tx, old: int, kept: int) -> None:
    merging.hand_over(tx, old, kept, "way_back")


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("way_back")


@events.clock_turned_back.handler
def _turn_back(tx: Tx, undone: Counter[str]) -> None:
    tx.run("UPDATE way_back SET day = ?1 WHERE day > ?1", tx.today)


@soundness.grant_kind.handler
def _grant_kind() -> str:
    return bailout.KIND


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    sql = "SELECT id FROM ledger WHERE kind = ? AND id NOT IN (SELECT entry FROM way_back)"
    for (entry,) in tx.rows(sql, bailout.KIND):
        yield f"Ledger row {entry} is a {bailout.KIND}, but belongs to no round."
    for (entry,) in tx.rows(
        """SELECT entry FROM way_back JOIN ledger ON id = entry
           WHERE kind != 'way-back' OR amount <= 0 OR ledger.player != way_back.player"""
    ):
        yield f"Ledger row {entry} is not the way back from $0 that it is noted as."
    for name, day, paid, allowed in tx.rows(
        """SELECT name, day, sum(amount), max(allowed) FROM way_back
           JOIN ledger ON ledger.id = entry JOIN players ON players.id = way_back.player
           GROUP BY first HAVING sum(amount) > max(allowed)"""
    ):
        yield (
            f"{name} was paid {dollars(paid)} as a way back on {day}, "
            f"but had earned {dollars(allowed)}."
        )
