"""Whether a file is whole and its books balance, which a backup must be. A fault is one line.

The settings may have changed since a row was written, so no amount is compared with them.
"""

from collections.abc import Iterator
from contextlib import closing

from door.base.hooks import Hook
from door.base.text import dollars, signed_dollars
from door.db.connect import open_in_memory
from door.db.tx import Tx

_PARTS = "SELECT type, name FROM sqlite_schema"

grant_kind = Hook[[], str]("upkeep")  # of the ledger rows that a feature writes for no round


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
    yield from _row_faults(tx)
    yield from _start_faults(tx)
    yield from _sign_up_faults(tx)
    yield from _top_up_faults(tx)
    yield from _season_faults(tx)


def _row_faults(tx: Tx) -> Iterator[str]:
    kinds = {"start", "top-up", "season", "sign-up", "sysop", *grant_kind()}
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


def _sign_up_faults(tx: Tx) -> Iterator[str]:
    """A guest's money is taken back, and a new bankroll given, once. A merge may bring several."""
    for (name,) in tx.rows(
        """SELECT name FROM ledger JOIN players ON players.id = player
           WHERE player IN (SELECT player FROM ledger WHERE kind = 'sign-up') GROUP BY player
           HAVING is_guest OR sum(kind = 'start') < max(
               sum(kind = 'sign-up' AND amount > 0), sum(kind = 'sign-up' AND amount < 0))"""
    ):
        yield f"{name} has had more new bankrolls for signing up than are due."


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
