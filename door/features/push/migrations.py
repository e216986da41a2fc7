"""The tables of Web Push."""

from door.db.marks import Migration, feature_migrations

_TABLES = """
CREATE TABLE push_subscriptions (
    session BLOB PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    public_key BLOB NOT NULL,
    secret BLOB NOT NULL,
    hall_host TEXT NOT NULL  -- the name by which that browser knows the hall
) STRICT;

CREATE TABLE push_waits (  -- what waits for a subscriber. It stays until the turn has passed
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round INTEGER REFERENCES rounds ON DELETE CASCADE,  -- null: a cup card
    began REAL NOT NULL,
    due REAL,  -- when to tell of it; null once it has been told or seen
    UNIQUE (player, round)
) STRICT;
CREATE INDEX push_waits_by_round ON push_waits (round);
CREATE INDEX push_waits_due ON push_waits (due) WHERE due IS NOT NULL;

CREATE TABLE push_challengers (  -- of whom a player has been told since they were last here
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    challenger INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round INTEGER NOT NULL,  -- which may be gone
    PRIMARY KEY (player, challenger)
) STRICT, WITHOUT ROWID;
CREATE INDEX push_challengers_by_round ON push_challengers (round);
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLES]}
