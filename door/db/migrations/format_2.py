"""From format 1 to format 2."""

from door.db.marks import Migration
from door.db.migrations.format_2_names import keep_names_whole
from door.db.migrations.format_2_ratings import RATINGS
from door.db.tx import Tx
from engine.record import MalformedRecord, parse_record
from engine.round import IllegalRecord, restore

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

_MODERATION = """
ALTER TABLE players ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN ban_ends REAL;  -- null for a ban with no term
CREATE INDEX bans_with_terms ON players (ban_ends) WHERE ban_ends IS NOT NULL;

CREATE TABLE address_bans (
    network TEXT PRIMARY KEY,
    lowest BLOB NOT NULL,  -- its first address and its last, packed
    highest BLOB NOT NULL,
    reason TEXT NOT NULL,
    ends REAL
) STRICT;

CREATE TABLE switches (
    sign_ups INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    motd TEXT NOT NULL,
    closed_at REAL,  -- null while the hall is open
    closed_for TEXT NOT NULL
) STRICT;
INSERT INTO switches VALUES (1, 1, '', NULL, '');

-- The latest few, which every process passes on to its callers.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    ends_calls INTEGER NOT NULL,
    network TEXT  -- null: for callers from anywhere
) STRICT;
"""

_DAILY_STREAKS = """
-- Of a Daily with a full card: how many days running its player had then filled one.
ALTER TABLE rounds ADD COLUMN streak INTEGER;
CREATE INDEX daily_streaks ON rounds (player0, streak) WHERE streak IS NOT NULL;
CREATE INDEX daily_by_player ON rounds (player0, day) WHERE kind = 'daily';

UPDATE rounds SET streak = counted.days FROM (
    SELECT id, row_number() OVER (PARTITION BY player0, run ORDER BY day) AS days FROM (
        SELECT id, player0, day,
            julianday(day) - row_number() OVER (PARTITION BY player0 ORDER BY day) AS run
        FROM rounds WHERE kind = 'daily' AND score IS NOT NULL)
) AS counted WHERE rounds.id = counted.id;
"""

_LADDER = """
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,  -- the opponent's strength
    goal INTEGER NOT NULL,  -- the rounds that win it
    state TEXT NOT NULL  -- open, won, lost or void
) STRICT;
CREATE INDEX matches_by_player ON matches (player, game);
CREATE UNIQUE INDEX one_open_match ON matches (player, game) WHERE state = 'open';

CREATE TABLE match_rounds (
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    winner INTEGER  -- the seat; null for a round that is open, tied or void
) STRICT;
CREATE INDEX match_rounds_by_match ON match_rounds (match);

-- First victories. They outlast the seasons, so that a prize is won only once.
CREATE TABLE victories (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,
    prize INTEGER NOT NULL CHECK (prize >= 0),
    entry INTEGER,  -- the ledger row that paid it; null while it waits
    PRIMARY KEY (player, game, level)
) STRICT, WITHOUT ROWID;

-- The part of a player's worth that came from prizes, and may not pass to another player.
CREATE TABLE prize_money (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    amount INTEGER NOT NULL
) STRICT;

-- Every time that one was earned, so that it outlasts the voiding of the first.
CREATE TABLE badges (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    badge TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    at REAL NOT NULL,
    PRIMARY KEY (player, badge, round)
) STRICT, WITHOUT ROWID;
CREATE INDEX badges_by_round ON badges (round);
"""

_SEATS = """
CREATE TABLE seats (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    level INTEGER NOT NULL,  -- the computer opponent's strength
    first INTEGER NOT NULL CHECK (first IN (0, 1)),  -- the seat that is due to start
    stake INTEGER NOT NULL CHECK (stake >= 0),
    round INTEGER NOT NULL,  -- which left them
    PRIMARY KEY (player, game, level)
) STRICT, WITHOUT ROWID;
"""

_LAST_ROUNDS = """
SELECT player0, game, level, id, record FROM rounds WHERE id IN (
    SELECT coalesce(max(id) FILTER (WHERE state = 'open'), max(id)) FROM rounds
    WHERE kind = 'house' AND game IN ('liar', 'barbudi', 'fourfivesix')
        AND player0 IN (SELECT id FROM players)
    GROUP BY player0, game, level)
"""


def _keep_seats(tx: Tx) -> None:
    """The seat and the last stake for each opponent. Format 1 had only the rounds."""
    tx.run(_SEATS)
    for player, game, level, round_id, record in tx.rows(_LAST_ROUNDS):
        try:
            played = restore(parse_record(record))
        except (MalformedRecord, IllegalRecord):
            continue  # `sysop check` names it; the rest of the hall must still open
        if (first := played.next_first()) is not None:
            tx.run(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                *(player, game, level, first, played.game.staked, round_id),
            )


STEPS: Migration = (
    *(_CHAT, _FILE_MARK, _LAST_TURN, _keep_seats, keep_names_whole, _CALL_TOTALS, _MODERATION),
    *(_USER_KEYS, _SYSOPS, _SESSIONS, _SSH_KEYS, RATINGS, _PUZZLES, _DAILY_STREAKS, _LADDER),
)
