"""From format 1 to format 2. Each step is SQL, or a function for what SQL cannot do."""

from collections.abc import Callable

from door.db.migrations.format_2_daily import DAILY_STREAKS
from door.db.migrations.format_2_ladder import CLIMB
from door.db.migrations.format_2_moderation import MODERATION
from door.db.migrations.format_2_ratings import RATINGS
from door.db.migrations.format_2_seats import keep_seats
from door.db.tx import Tx

# A round's chat keeps every line, in order, where it kept each player's last.
_CHAT = """
CREATE TABLE chat_lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,
    at REAL NOT NULL
) STRICT;
INSERT INTO chat_lines (round, player, text, at) SELECT * FROM chat ORDER BY at;
DROP TABLE chat;
ALTER TABLE chat_lines RENAME TO chat;
CREATE INDEX chat_by_round ON chat (round);
CREATE INDEX chat_by_player ON chat (player, at);
"""

# Tells this hall's file from another's, should one be copied over it while it is open.
_FILE_MARK = """
CREATE TABLE file_mark (mark BLOB NOT NULL) STRICT;
INSERT INTO file_mark VALUES (randomblob(8));
"""

# When a day or a Daily last began, by which a clock that was fast is told from a new time zone.
_LAST_TURN = """
CREATE TABLE last_turn (at REAL NOT NULL) STRICT;
INSERT INTO last_turn SELECT coalesce(max(last_call), 0) FROM players;
"""

# Format 1 numbered its calls and kept each day's seconds, but had no trace of a guest.
_CALL_TOTALS = """
CREATE TABLE call_totals (
    calls INTEGER NOT NULL,
    guest_calls INTEGER NOT NULL,
    seconds INTEGER NOT NULL
) STRICT;
INSERT INTO call_totals VALUES (
    coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'calls'), 0),
    0,
    (SELECT coalesce(sum(seconds), 0) FROM allowances)
);
"""

# BBSDEV.DRP's key for a caller, which outlasts a change of alias.
_USER_KEYS = """
ALTER TABLE identities ADD COLUMN key TEXT;
CREATE UNIQUE INDEX identities_by_key ON identities (board, key);
"""

# Each name that the config has listed for the sysop's menu, and the account that it stands for.
_SYSOPS = """
CREATE TABLE sysops (
    login TEXT PRIMARY KEY,
    player INTEGER REFERENCES players ON DELETE SET NULL
) STRICT;
"""

# A guest's are in the guests' own store. They have no login, but the block of their address.
_SESSIONS = """
CREATE TABLE sessions (
    digest BLOB PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    login TEXT REFERENCES accounts ON UPDATE CASCADE ON DELETE CASCADE,
    block TEXT,
    used REAL NOT NULL,
    at_table ANY
) STRICT;
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_login ON sessions (login);
CREATE INDEX sessions_by_use ON sessions (used, player);
CREATE INDEX sessions_by_block ON sessions (block, used, player);
"""

_SSH_KEYS = """
CREATE TABLE ssh_keys (
    fingerprint TEXT PRIMARY KEY,
    algorithm TEXT NOT NULL,
    login TEXT NOT NULL REFERENCES accounts ON UPDATE CASCADE ON DELETE CASCADE,
    added REAL NOT NULL,
    used REAL NOT NULL
) STRICT;
CREATE INDEX ssh_keys_by_login ON ssh_keys (login);
"""

# A way back's `first` is the entry of that day's first payment, and `allowed` the most that the
# day's payments could then come to. Both hold true through a merge or a mended clock.
_PUZZLES = """
CREATE TABLE puzzles (
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (day, number)
) STRICT;
CREATE TABLE puzzle_answers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (player, day, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE way_back (
    entry INTEGER PRIMARY KEY REFERENCES ledger ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    first INTEGER NOT NULL,
    allowed INTEGER NOT NULL
) STRICT;
CREATE INDEX way_back_by_player ON way_back (player, day);
"""


def _names(tx: Tx) -> None:
    from door.db.migrations.format_2_names import keep_names_whole

    keep_names_whole(tx)


STEPS: tuple[str | Callable[[Tx], None], ...] = (
    _CHAT,
    _FILE_MARK,
    _LAST_TURN,
    keep_seats,
    _names,
    _CALL_TOTALS,
    MODERATION,
    _USER_KEYS,
    _SYSOPS,
    _SESSIONS,
    _SSH_KEYS,
    RATINGS,
    _PUZZLES,
    DAILY_STREAKS,
    CLIMB,
)
