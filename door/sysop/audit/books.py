"""The parts of the sysop's audit that SQL can do. Each fault is one line."""

from collections.abc import Iterator
from itertools import chain, groupby

from door.db.soundness import book_faults
from door.db.tx import Tx
from door.sysop import events
from door.sysop.audit.series import series_faults

Paid = dict[tuple[int, str], int]  # one round's ledger rows, summed by player and kind


def payments(tx: Tx) -> Iterator[tuple[int, Paid]]:
    """Each round that the ledger names, in order."""
    rows = tx.db.execute(
        """SELECT round, player, kind, sum(amount) FROM ledger NOT INDEXED
           WHERE round IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    )
    for round_id, group in groupby(rows, key=lambda row: int(row[0])):
        yield round_id, {(player, kind): amount for _, player, kind, amount in group}


def data_faults(tx: Tx) -> Iterator[str]:
    """Of the books, the series and every feature."""
    return chain(book_faults(tx), series_faults(tx), *events.faults(tx))
