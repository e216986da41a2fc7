"""The parts of the sysop's audit that SQL can do. Each fault is one line."""

from collections.abc import Iterator
from contextlib import closing
from itertools import groupby

from door.base.text import dollars
from door.db.connect import open_in_memory
from door.db.tx import Tx
from door.features.daily.store import streaks
from door.features.daily.store.daily import Daily
from door.sysop.audit.ledger import grant_faults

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
    for name, kind, value, round_id in tx.rows(
        """SELECT name, bests.kind, value, round FROM bests
           JOIN players ON players.id = player LEFT JOIN rounds ON rounds.id = round
           WHERE player0 IS NOT player OR bests.kind = 'win' AND net IS NOT value
               OR bests.kind NOT IN ('win', 'streak')
                   AND (score IS NOT value OR rounds.game IS NOT bests.kind)"""
    ):
        yield f"{name} has a best {kind} of {value}, which round {round_id} does not show."
    for player, name in tx.rows("SELECT id, name FROM players"):
        if wrong := streaks.miscounted(tx, player):
            yield f"{name}'s streak of Dailies is miscounted, from round {wrong[0]}."


def payments(tx: Tx) -> Iterator[tuple[int, Paid]]:
    """Each round that the ledger names, in order."""
    rows = tx.db.execute(
        """SELECT round, player, kind, sum(amount) FROM ledger NOT INDEXED
           WHERE round IS NOT NULL GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"""
    )
    for round_id, group in groupby(rows, key=lambda row: int(row[0])):
        yield round_id, {(player, kind): amount for _, player, kind, amount in group}


def dailies(tx: Tx) -> dict[str | None, Daily]:
    return {row[0]: Daily(*row) for row in tx.rows("SELECT day, seed, rules FROM dailies")}
