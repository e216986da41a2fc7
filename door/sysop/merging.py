"""Making two players one, when a caller has come to have both."""

from msgspec import Struct

from door.core.accounts import calls, sysops
from door.core.admission import bans
from door.core.rounds import carried, house, settlement
from door.core.rounds.rows import RoundRow
from door.db.tx import Tx
from door.features.cup import upkeep as cup
from door.features.daily.store import streaks
from door.features.ladder.store import matches, prizes
from door.features.puzzles import store as puzzles
from door.features.ratings import upkeep as mending
from door.features.scores.store import stats
from door.sysop import admin, roster
from engine.daily import DAILY_GAME

_ENDED = "The sysop has joined your two players into one. Call again."


class Casualties(Struct, frozen=True):
    called_off: list[RoundRow]  # unfinished rounds that one player could not hold
    dailies: list[int]  # second attempts at a Daily


def casualties(tx: Tx, old: int, kept: int) -> Casualties:
    busy = house.open_games(tx, kept)
    clashing = [
        row
        for row in roster.unfinished(tx, old)
        if kept in (row.player0, row.player1) or (row.kind == "house" and row.game in busy)
    ] + matches.clashing_rounds(tx, old, kept)
    # Whoever began second could have known the dice.
    seconds = tx.rows(
        """SELECT max(id) FROM rounds WHERE player0 IN (?, ?) AND game = ?
               AND kind = 'daily' GROUP BY day HAVING count(*) > 1""",
        *(old, kept, DAILY_GAME),
    )
    return Casualties(clashing, [round_id for (round_id,) in seconds])


def merge(tx: Tx, old: int, kept: int) -> Casualties:
    """All that was `old`'s becomes `kept`'s, and `old` is no more."""
    for player in (old, kept):
        calls.end_for(tx, player, _ENDED)
        sysops.revoke(tx, player)  # or the other's password would open the menu
    lost = casualties(tx, old, kept)
    for row in lost.called_off:
        (settlement.refund if row.state == "offered" else admin.call_off)(tx, row)
    for round_id in lost.dailies:
        tx.run("DELETE FROM rounds WHERE id = ?", round_id)
    for row in roster.unfinished(tx, old):
        if row.kind == "live":
            settlement.tell_seats(tx, row)
    matches.merge(tx, old, kept)
    cup.merge(tx, old, kept)
    won_twice = prizes.merge(tx, old, kept)
    _join_records(tx, old, kept)
    _join_players(tx, old, kept)
    for prize in won_twice:
        prizes.take_back(tx, kept, prize, "both merged players had won it")
    return lost


def _join_records(tx: Tx, old: int, kept: int) -> None:
    for seat in ("player0", "player1"):
        tx.run(f"UPDATE rounds SET {seat} = ? WHERE {seat} = ?", kept, old)
    # Each may have had a top-up on the same day.
    tx.run("UPDATE ledger SET note = NULL WHERE player = ? AND kind = 'top-up'", old)
    for table in ("ledger", "accounts", "identities", "news", "fame", "chat", "posts", "sessions"):
        tx.run(f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", kept, old)
    tx.run(
        """DELETE FROM fame WHERE player = ?1 AND rowid NOT IN (
               SELECT min(rowid) FROM fame WHERE player = ?1 GROUP BY season, kind)""",
        kept,
    )
    tx.run("UPDATE badges SET player = ? WHERE player = ?", kept, old)
    carried.merge(tx, old, kept)
    puzzles.merge(tx, old, kept)
    tx.run("UPDATE way_back SET player = ? WHERE player = ?", kept, old)
    streaks.recount(tx, kept)
    mending.merge(tx, old, kept)
    _add_up(tx, "allowances", "day", ["rounds", "seconds", "won", "free"], old, kept)
    # Neither run of wins was unbroken by the other's losses, so the streak starts again.
    tx.run("UPDATE stats SET streak = 0 WHERE player IN (?, ?)", old, kept)
    totals = ["rounds", "wins", "losses", "net", "points", *stats.FACE_COLUMNS]
    _add_up(tx, "stats", "season, game", totals, old, kept)
    tx.run(
        """INSERT INTO bests SELECT season, kind, ?, value, game, round, at FROM bests
           WHERE player = ? ON CONFLICT DO UPDATE
           SET value = excluded.value, game = excluded.game, round = excluded.round,
               at = excluded.at
           WHERE (excluded.value, at) > (value, excluded.at)""",
        *(kept, old),
    )


def _add_up(tx: Tx, table: str, key: str, totals: list[str], old: int, kept: int) -> None:
    columns = f"{key}, {', '.join(totals)}"
    sums = ", ".join(f"{column} = {column} + excluded.{column}" for column in totals)
    tx.run(
        f"""INSERT INTO {table} (player, {columns}) SELECT ?, {columns} FROM {table}
            WHERE player = ? ON CONFLICT DO UPDATE SET {sums}""",
        *(kept, old),
    )


def _join_players(tx: Tx, old: int, kept: int) -> None:
    """The bankroll follows its ledger rows, and a ban or a mute on either holds."""
    bans.merge(tx, old, kept)
    tx.run(
        """UPDATE players SET (bankroll, created, last_call, last_day, muted) = (
               SELECT sum(bankroll), min(created), max(last_call), max(last_day), max(muted)
               FROM players WHERE id IN (?1, ?2))
           WHERE id = ?2""",
        *(old, kept),
    )
    tx.run("DELETE FROM players WHERE id = ?", old)
