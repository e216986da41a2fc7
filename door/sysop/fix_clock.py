"""Turning the calendar back to today. What callers really played, they keep."""

from collections import Counter
from itertools import chain

from door.core import calendar, ledger, signals
from door.db.tx import Tx
from door.sysop import events, reopening

_MOMENTS = {
    "seasons": ("began", "ended"),
    "players": ("created", "last_call"),
    "rounds": ("began", "moved"),
    "seats": ("ended",),
    "party_members": ("asked",),
    "calls": ("began", "seen"),
    "ledger": ("at",),
    "chat": ("at",),
    "switches": ("closed_at",),
    "last_turn": ("at",),
    "days_called": ("last_call",),
    "deletions": ("asked",),
    "sessions": ("used",),
    "ssh_keys": ("added", "used"),
}


def turn_back(tx: Tx) -> Counter[str]:
    """Returns how many "seasons" had begun too soon, "rounds" are open again, and so on."""
    undone = Counter(seasons=_undo_seasons(tx))
    events.clock_turned_back(tx, undone)
    undone["rounds"] += reopening.undo_forfeits(tx) + reopening.undo_lapses(tx)
    for table in ("allowances", "days_called"):
        tx.run(f"DELETE FROM {table} WHERE day > ?", tx.today)
    tx.run("UPDATE ledger SET note = NULL WHERE kind = 'top-up' AND note > ?", tx.today)
    tx.run("UPDATE players SET last_day = ?1 WHERE last_day > ?1", tx.today)
    moments = [(table, column) for table, columns in _MOMENTS.items() for column in columns]
    for table, column in chain(moments, *(each.items() for each in events.moments())):
        tx.run(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", tx.now)
    # If the season's own month has really ended meanwhile, catching up now ends it.
    month = tx.value("SELECT month FROM seasons WHERE id = (SELECT season FROM hall)")
    tx.run("UPDATE hall SET day = ?", tx.today if month == tx.today[:7] else f"{month}-01")
    calendar.catch_up(tx)
    for (player,) in tx.rows("SELECT player FROM calls"):
        signals.send(tx, player)
    return undone


def _undo_seasons(tx: Tx) -> int:
    """Those of months that have yet to come become part of the season before them."""
    month = tx.today[:7]
    # A hall that was founded by the fast clock has no earlier season.
    sql = "UPDATE seasons SET month = ?1 WHERE month > ?1 AND id = (SELECT min(id) FROM seasons)"
    tx.run(sql, month)
    early = tx.row("SELECT id, began FROM seasons WHERE month > ? ORDER BY id LIMIT 1", month)
    if early is None:
        return 0
    first, began = early
    kept = tx.value("SELECT max(id) FROM seasons WHERE id < ?", first)
    _undo_fresh_starts(tx, since=began)
    events.seasons_undone(tx, kept, began)
    tx.run("UPDATE rounds SET season = ?1 WHERE season > ?1", kept)
    tx.run("UPDATE hall SET season = ?", kept)
    tx.run("UPDATE seasons SET ended = NULL WHERE id = ?", kept)
    return tx.run("DELETE FROM seasons WHERE id > ?", kept)


def _undo_fresh_starts(tx: Tx, since: float) -> None:
    sql = "SELECT player, sum(amount) FROM ledger WHERE kind = 'season' AND at >= ? GROUP BY 1"
    for player, given in tx.rows(sql, since):
        taken = min(given, ledger.bankroll(tx, player))  # they may have spent it
        ledger.pay(tx, player, -taken, "season", note=reopening.NOTE)
