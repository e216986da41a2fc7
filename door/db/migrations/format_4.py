"""From format 3 to format 4."""

from door.db.marks import Migration
from door.db.migrations import format_4_seats
from door.db.migrations.format_4_guests import GUESTS
from door.db.tx import Tx

_TIME_ZONE = """
CREATE TABLE time_zone (name TEXT) STRICT;  -- null until the hall has settled on one
INSERT INTO time_zone VALUES (NULL);
"""

# Earlier formats noted a day's allowances as each call ended.
_DAYS_CALLED = """
CREATE TABLE days_called (day TEXT PRIMARY KEY, last_call REAL NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO days_called
SELECT day, min(unixepoch(day, '+1 day'), (SELECT coalesce(max(last_call), 0) FROM players))
FROM (SELECT day FROM allowances UNION SELECT last_day FROM players);
"""

_STOPPED_CLOCKS = """
CREATE TABLE stopped_clocks (  -- of which a seat has yet to be told
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    PRIMARY KEY (round, seat)
) STRICT, WITHOUT ROWID;
"""

_REFUSALS = """
CREATE TABLE refusals (  -- each player's last few challenges that came to nothing
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    cause TEXT NOT NULL,
    UNIQUE (round, player)
) STRICT;
CREATE INDEX refusals_by_player ON refusals (player);
"""

# As JSON: what a browser has played since it came, over however many calls.
_VISITS = "ALTER TABLE sessions ADD COLUMN visit TEXT;"

# A browser's own address now says where it was.
_NO_TABLE_IN_SESSIONS = "ALTER TABLE sessions DROP COLUMN at_table;"

_UNSEEN_RESULTS = """
CREATE TABLE unseen_results (  -- the last round at a table from which the player has not got up
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    told INTEGER NOT NULL DEFAULT 0,  -- at the start of a later call
    PRIMARY KEY (player, game, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX unseen_results_by_round ON unseen_results (round);
"""

_CARRIED_SEATS = "ALTER TABLE seats RENAME TO carried_seats;"

_OWNERS = "ALTER TABLE rounds RENAME COLUMN player0 TO owner;"

# A code is made only when it can be shown, and is owed until then.
_RECOVERY_CODES = """
ALTER TABLE accounts ADD COLUMN code_hash TEXT;
ALTER TABLE accounts ADD COLUMN code_is_owed INTEGER NOT NULL DEFAULT 0;
"""

_DELETIONS = """
CREATE TABLE deletions (  -- that players have asked for
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    asked REAL NOT NULL
) STRICT;
"""

_MUTE_TERMS = """
ALTER TABLE players ADD COLUMN mute_ends REAL;
CREATE INDEX mutes_with_terms ON players (mute_ends) WHERE mute_ends IS NOT NULL;
"""


def _wipe_kept_files(tx: Tx) -> None:
    """They belong in backups alone, but an earlier release that restores one leaves them in."""
    tx.rows("PRAGMA secure_delete = ON; DROP TABLE IF EXISTS kept_files; PRAGMA secure_delete = 0")


STEPS: Migration = (
    *GUESTS,
    _TIME_ZONE,
    _DAYS_CALLED,
    _STOPPED_CLOCKS,
    _REFUSALS,
    _VISITS,
    _NO_TABLE_IN_SESSIONS,
    _UNSEEN_RESULTS,
    _CARRIED_SEATS,
    _OWNERS,
    *format_4_seats.STEPS,
    _RECOVERY_CODES,
    _DELETIONS,
    _MUTE_TERMS,
    _wipe_kept_files,
)
