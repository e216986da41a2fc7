"""Guests become players. Release 1.1.0 kept those in browsers in a hall of their own.

This comes first in format 4, while the two files still have the same tables. Theirs is left as it
is, for that release to go back to.
"""

import logging
from contextlib import closing
from pathlib import Path

import apsw

from door.db.existence import FILE_NAME, database_path
from door.db.marks import Migration
from door.db.tx import Tx

log = logging.getLogger(__name__)

_COLUMNS = """
ALTER TABLE players ADD COLUMN is_guest INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN nickname TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN guest_block TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN guest_bytes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX guests ON players (guest_block, guest_bytes) WHERE is_guest;
CREATE INDEX sign_ups ON ledger (player) WHERE kind = 'sign-up';
DROP TABLE guests_on;
DROP INDEX sessions_by_block;
DROP INDEX sessions_by_use;
ALTER TABLE sessions DROP COLUMN block;
"""

# Players are now deleted all day long, which would otherwise read each of these whole.
_BY_PLAYER = "".join(
    f"CREATE INDEX {table}_by_player ON {table} (player);"
    for table in ("accounts", "identities", "allowances", "stats", "bests", "fame")
)

# Numbers go on from the hall's own, and all that a guest played belongs to no season.
_FACES = ", ".join(f"sum({side}{face})" for face in range(1, 7) for side in ("own", "other"))
_KEPT = "IN (SELECT player FROM sessions)"
_THEIRS = f"WHERE player {_KEPT}"
_THEIR_ROUNDS = f"WHERE round IN (SELECT id FROM rounds WHERE player0 {_KEPT})"
_PLAYERS = """
    SELECT id + :player, created, coalesce(last_call, used), last_day, prefs, coalesce(block, ''),
        (SELECT coalesce(sum(400 + length(record)), 0) FROM rounds WHERE player0 = players.id)
    FROM players JOIN sessions ON player = id GROUP BY id"""
_ROWS = {
    "sessions (digest, player, used)": "SELECT digest, player + :player, used FROM sessions",
    """rounds (id, player0, season, game, kind, state, record, revision, turn, held, net, score,
        level, unaided, choices, best_choices, began, moved, hints)""": f"""
        SELECT id + :round, player0 + :player, 0, game, kind, state, record, revision, turn, held,
            net, score, level, unaided, choices, best_choices, began, moved, hints
        FROM rounds WHERE player0 {_KEPT}""",
    # A row of the kind 'season' would say that every bankroll in the hall had been reset since.
    "ledger": f"""
        SELECT id + :entry, player + :player, amount, iif(kind = 'season', 'sysop', kind),
            round + :round, iif(kind = 'season', 'a new season', note), at
        FROM ledger {_THEIRS} ORDER BY id""",
    "allowances": f"""
        SELECT day, player + :player, rounds, seconds, won, free FROM allowances {_THEIRS}""",
    "stats": f"""
        SELECT 0, game, player + :player, sum(rounds), sum(wins), sum(losses), sum(net),
            sum(points), 0, {_FACES}
        FROM stats {_THEIRS} GROUP BY player, game""",
    "seats": f"""
        SELECT player + :player, game, level, first, stake, round + :round FROM seats {_THEIRS}""",
    "ungraded": f"SELECT round + :round FROM ungraded {_THEIR_ROUNDS}",
    "slips": f"""
        SELECT NULL, player + :player, game, round + :round, position, move, best, cost, size
        FROM slips {_THEIRS}""",
    "badges": f"SELECT player + :player, badge, round + :round, at FROM badges {_THEIRS}",
    "matches": f"""
        SELECT id + :match, player + :player, game, level, goal, state FROM matches {_THEIRS}""",
    "match_rounds": f"""
        SELECT round + :round, match + :match, winner FROM match_rounds {_THEIR_ROUNDS}""",
    "victories": f"""
        SELECT player + :player, game, level, prize, entry + :entry FROM victories {_THEIRS}""",
    "prize_money": f"SELECT player + :player, amount FROM prize_money {_THEIRS}",
    "way_back": f"""
        SELECT entry + :entry, player + :player, day, first + :entry, allowed
        FROM way_back {_THEIRS}""",
    "puzzle_answers": f"""
        SELECT player + :player, day, number, move, is_right, at FROM puzzle_answers {_THEIRS}""",
}
_UNREADABLE = (
    *(apsw.CantOpenError, apsw.ReadOnlyError, apsw.PermissionsError, apsw.NotADBError),
    *(apsw.CorruptError, apsw.SQLError, apsw.ConstraintError, OSError),
)


def _take_in_guests(tx: Tx) -> None:
    """Not into a copy that is only being read, nor into a new hall."""
    file = tx.config.data / "guests" / FILE_NAME
    if not (tx.db.filename and tx.value("SELECT 1 FROM hall")):
        return
    try:
        if file.exists() and database_path(tx.config).samefile(tx.db.filename):
            with tx.db:
                _copy(tx, file)
            log.info("Guests are now kept with the other players. %s may be deleted", file.parent)
    except _UNREADABLE as error:  # which must not keep the hall shut
        log.warning("The guests in %s are left behind: %s", file, error)


def _copy(tx: Tx, file: Path) -> None:
    last = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
    offsets = {
        "player": tx.value(last, "players"),
        "round": tx.value(last, "rounds"),
        "match": tx.value(last, "matches"),
        "entry": tx.value("SELECT coalesce(max(id), 0) FROM ledger"),
    }
    with closing(apsw.Connection(str(file), apsw.SQLITE_OPEN_READWRITE)) as theirs:
        for player, *columns in theirs.execute(_PLAYERS, offsets):
            name = _free_name(tx, player)
            tx.run(
                """INSERT INTO players (id, name, name_key, outline, board, is_guest,
                       created, last_call, last_day, prefs, guest_block, guest_bytes)
                   VALUES (?, ?, lower(?2), replace(lower(?2), '0', 'o'), '', 1,
                       ?, ?, ?, ?, ?, ?)""",
                *(player, name, *columns),
            )
        for table, sql in _ROWS.items():
            for row in theirs.execute(sql, offsets):
                tx.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)


def _free_name(tx: Tx, player: int) -> str:
    name = f"Guest {player}"
    is_taken = tx.value("SELECT 1 FROM players WHERE name_key = lower(?)", name)
    return f"{name} (guest)" if is_taken else name


GUESTS: Migration = (_COLUMNS, _BY_PLAYER, _take_in_guests)
