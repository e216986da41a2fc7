"""Turning the calendar back to today. What callers really played, they keep."""

from msgspec import Struct

from door.core import calendar, ledger, signals
from door.db.tx import Tx
from door.features.cup import upkeep as cup
from door.features.daily.store import daily
from door.features.ratings import upkeep as mending
from door.features.scores.store.stats import FACE_COLUMNS
from door.sysop import reopening

_TOTALS = ("rounds", "wins", "losses", "net", "points", *FACE_COLUMNS)
_MOMENTS = {
    "seasons": ("began", "ended"),
    "players": ("created", "last_call"),
    "rounds": ("began", "moved"),
    "calls": ("began", "seen"),
    "ledger": ("at",),
    "bests": ("at",),
    "results": ("at",),
    "news": ("at",),
    "badges": ("at",),
    "chat": ("at",),
    "posts": ("at",),
    "puzzle_answers": ("at",),
    "switches": ("closed_at",),
    "last_turn": ("at",),
    "days_called": ("last_call",),
    "league_boards": ("heard",),
}


class Mended(Struct, frozen=True):
    seasons: int  # that had begun too soon
    dailies: int  # likewise
    rounds: int  # that are open again


def turn_back(tx: Tx) -> Mended:
    seasons = _undo_seasons(tx)
    dailies = _undo_dailies(tx)
    cup.turn_back(tx)
    reopened = reopening.undo_forfeits(tx) + reopening.undo_lapses(tx)
    for table in ("allowances", "days_called"):
        tx.run(f"DELETE FROM {table} WHERE day > ?", tx.today)
    tx.run("UPDATE way_back SET day = ?1 WHERE day > ?1", tx.today)
    tx.run("UPDATE ledger SET note = NULL WHERE kind = 'top-up' AND note > ?", tx.today)
    tx.run("UPDATE players SET last_day = ?1 WHERE last_day > ?1", tx.today)
    for table, columns in _MOMENTS.items():
        for column in columns:
            tx.run(f"UPDATE {table} SET {column} = ?1 WHERE {column} > ?1", tx.now)
    # If the season's own month has really ended meanwhile, catching up now ends it.
    month = tx.value("SELECT month FROM seasons WHERE id = (SELECT season FROM hall)")
    tx.run("UPDATE hall SET day = ?", tx.today if month == tx.today[:7] else f"{month}-01")
    calendar.catch_up(tx)
    for (player,) in tx.rows("SELECT player FROM calls"):
        signals.send(tx, player)
    return Mended(seasons, dailies, reopened)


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
    _fold_lists(tx, kept)
    mending.fold_seasons(tx, kept)
    tx.run("DELETE FROM fame WHERE season >= ?", kept)
    tx.run("DELETE FROM news WHERE at >= ? AND (player IS NULL OR text LIKE 'ended %')", began)
    tx.run("UPDATE rounds SET season = ?1 WHERE season > ?1", kept)
    tx.run("UPDATE hall SET season = ?", kept)
    tx.run("UPDATE seasons SET ended = NULL WHERE id = ?", kept)
    return tx.run("DELETE FROM seasons WHERE id > ?", kept)


def _undo_fresh_starts(tx: Tx, since: float) -> None:
    sql = "SELECT player, sum(amount) FROM ledger WHERE kind = 'season' AND at >= ? GROUP BY 1"
    for player, given in tx.rows(sql, since):
        taken = min(given, ledger.bankroll(tx, player))  # they may have spent it
        ledger.pay(tx, player, -taken, "season", note=reopening.NOTE)


def _fold_lists(tx: Tx, kept: int) -> None:
    tx.run(
        f"""INSERT INTO stats (season, game, player, streak, {", ".join(_TOTALS)})
            SELECT ?1, game, player, streak, {", ".join(_TOTALS)} FROM stats
            WHERE season > ?1 ORDER BY season
            ON CONFLICT DO UPDATE SET streak = excluded.streak,
                {", ".join(f"{column} = {column} + excluded.{column}" for column in _TOTALS)}""",
        kept,
    )
    tx.run(
        """INSERT INTO bests (season, kind, player, value, game, round, at)
           SELECT ?1, kind, player, value, game, round, at FROM bests WHERE season > ?1
           ON CONFLICT DO UPDATE SET value = excluded.value, game = excluded.game,
               round = excluded.round, at = excluded.at WHERE excluded.value > value""",
        kept,
    )
    for table in ("stats", "bests"):
        tx.run(f"DELETE FROM {table} WHERE season > ?", kept)


def _undo_dailies(tx: Tx) -> int:
    """An attempt at a day that has yet to come is kept as an ordinary game, on no list."""
    today = daily.today(tx)
    reopening.keep_as_ordinary(tx, after=today)
    for table in ("puzzles", "puzzle_answers"):
        tx.run(f"DELETE FROM {table} WHERE day > ?", today)
    removed = tx.run("DELETE FROM dailies WHERE day > ?", today)
    if removed:
        tx.run("UPDATE dailies SET best = NULL, is_over = 0 WHERE day = ?", today)
        for (attempt,) in tx.rows("SELECT id FROM rounds WHERE kind = 'daily' AND day = ?", today):
            mending.grade_again(tx, attempt)
        tx.run("UPDATE hall SET secret = randomblob(32)")  # those days' dice have been seen
    return removed
