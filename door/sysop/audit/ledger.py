"""Auditing the money that belongs to no round.

The settings may have changed since a row was written, so no amount is compared with them.
"""

from collections.abc import Iterator

from door.base.text import dollars, signed_dollars
from door.db.tx import Tx
from door.sysop import events


def grant_faults(tx: Tx) -> Iterator[str]:
    yield from _row_faults(tx)
    yield from _start_faults(tx)
    yield from _top_up_faults(tx)
    yield from _season_faults(tx)


def _row_faults(tx: Tx) -> Iterator[str]:
    kinds = {"start", "top-up", "season", "sysop", *events.grant_kind()}
    for entry, kind, amount in tx.rows("SELECT id, kind, amount FROM ledger WHERE round IS NULL"):
        if kind not in kinds:
            yield f"Ledger row {entry} is a {kind}, but belongs to no round."
        elif kind in ("start", "top-up") and amount <= 0:
            yield f"Ledger row {entry} is a {kind} of {signed_dollars(amount)}."


def _start_faults(tx: Tx) -> Iterator[str]:
    """A merge leaves one player with two, so it is only the whole hall's that can be counted."""
    paid = tx.value("SELECT count(*) FROM ledger WHERE kind = 'start'")
    ever = tx.value("SELECT seq FROM sqlite_sequence WHERE name = 'players'") or 0
    if paid > ever:
        yield f"More starting bankrolls were paid ({paid:,}) than there have been players."


def _top_up_faults(tx: Tx) -> Iterator[str]:
    """The note is the day. Those of release 1.0.0 have none."""
    for name, day in tx.rows(
        """SELECT name, note FROM ledger JOIN players ON players.id = player
           WHERE kind = 'top-up' AND note IS NOT NULL GROUP BY player, note HAVING count(*) > 1"""
    ):
        yield f"{name} was topped up more than once for {day}."


def _season_faults(tx: Tx) -> Iterator[str]:
    """A fresh start leaves everyone the same. A merged player's rows make no one running total."""
    for entry, least, most in tx.rows(
        """SELECT min(id), min(held), max(held) FROM (
               SELECT id, kind, note, at, sum(amount) OVER (PARTITION BY player ORDER BY id) AS held
               FROM ledger WHERE player IN (
                   SELECT player FROM ledger WHERE kind IN ('start', 'season') GROUP BY player
                   HAVING sum(kind = 'start') = 1 AND count(*) > 1))
           WHERE kind = 'season' AND note IS NULL GROUP BY at HAVING min(held) != max(held)"""
    ):
        yield (
            f"The fresh start at ledger row {entry} gave bankrolls of both "
            f"{dollars(least)} and {dollars(most)}."
        )
