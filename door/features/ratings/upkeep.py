"""Keeping the ratings true when the sysop voids a round, merges players or mends the calendar."""

from door.db.tx import Tx
from door.features.ratings.store import grades, keeping, mistakes, queue, results, standings


def leave_out(tx: Tx, round_id: int) -> None:
    """A title that its players hold from that season on goes to whoever now leads."""
    void = keeping.waiting(tx, round_id)
    assert void is not None
    queue.remove(tx, round_id)
    keeping.replace_marks(tx, void, None, None)
    for (season,) in tx.rows(
        "SELECT DISTINCT season FROM fame WHERE season >= ? AND kind = ? AND player IN (?, ?)",
        *(void.row.season, standings.TITLE + void.kind, void.row.player0, void.row.player1),
    ):
        standings.crown(tx, season, void.kind)


def grade_again(tx: Tx, round_id: int) -> None:
    """For a round that was taken to be over, and is not."""
    found = keeping.waiting(tx, round_id)
    if found and found.kind in standings.kinds():
        keeping.replace_marks(tx, found, None, None)
        queue.add(tx, round_id)


def merge(tx: Tx, old: int, kept: int) -> None:
    """The two players' rounds are rated as one player's, less those against each other."""
    tx.run("DELETE FROM results WHERE player IN (?1, ?2) AND opponent IN (?1, ?2)", old, kept)
    for table in ("grades", "slips", "results"):
        tx.run(f"UPDATE {table} SET player = ? WHERE player = ?", kept, old)
    tx.run("UPDATE results SET opponent = ? WHERE opponent = ?", kept, old)
    tx.run("DELETE FROM rivals WHERE player = ?1 OR opponent = ?1", kept)
    tx.run(f"INSERT INTO rivals {results.RIVALS} AND ?1 IN (player, opponent) {results.EACH}", kept)
    for kind in standings.kinds():
        _rate(tx, kept, kind, since=0)
        mistakes.trim(tx, kept, kind)


def fold_seasons(tx: Tx, kept: int) -> None:
    """The seasons after this one become part of it."""
    touched = tx.rows("SELECT DISTINCT player, kind FROM ratings WHERE season > ?", kept)
    for table in ("grades", "results"):
        tx.run(f"UPDATE {table} SET season = ?1 WHERE season > ?1", kept)
    for player, kind in touched:
        _rate(tx, player, kind, since=kept)


def _rate(tx: Tx, player: int, kind: str, since: int) -> None:
    if standings.is_by_choices(kind):
        grades.rate(tx, player, kind, since)
    else:
        results.rate(tx, player, kind, (since, 0))
