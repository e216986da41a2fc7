"""The parts of the sysop's audit that SQL can do. Each fault is one line."""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain, groupby

from door.base.text import dollars
from door.db.connect import open_in_memory
from door.db.tx import Tx
from door.sysop import events
from door.sysop.audit.ledger import grant_faults
from door.sysop.audit.series import series_faults

Paid = dict[tuple[int, str], int]  # one round's ledger rows, summed by player and kind

_PARTS = "SELECT type, name FROM sqlite_schema"


def file_faults(tx: Tx) -> list[str]:
    """If there are any, nothing else in the file can be trusted."""
    found = [text for (text,) in tx.rows("PRAGMA integrity_check(10)") if text != "ok"]
    if found:
        return [f"The file is damaged: {' '.join(text.split())[:200]}" for text in found]
    with closing(open_in_memory(tx.config)) as model:
        missing = set(model.execute(_PARTS)) - set(tx.rows(_PARTS))
    return [f"The {kind} {name} is missing." for kind, name in sorted(missing)]


def book_faults(tx: Tx) -> Iterator[str]:
    if tx.value("SELECT count(*) FROM hall JOIN seasons ON id = season AND ended IS NULL") != 1:
        yield "The hall has no current season."
    for table, parent, count in tx.rows(
        'SELECT "table", parent, count(*) FROM pragma_foreign_key_check GROUP BY 1, 2'
    ):
        yield f"Rows of {table} name {parent} that do not exist: {count:,}."
    for name, held, total in tx.rows(
        """SELECT name, bankroll,
               (SELECT coalesce(sum(amount), 0) FROM ledger WHERE player = players.id) AS total
           FROM players WHERE bankroll != total"""
    ):
        yield f"{name} has {dollars(held)}, but the ledger adds up to {dollars(total)}."
    yield from grant_faults(tx)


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
