"""The tables by which accounts are linked."""

from door.db.marks import Migration, feature_migrations

_TABLES = """
CREATE TABLE trace_salt (salt BLOB NOT NULL) STRICT;
INSERT INTO trace_salt VALUES (randomblob(32));

CREATE TABLE traces (  -- what a player has lately called by
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    digest BLOB NOT NULL,
    kind TEXT NOT NULL,  -- browser, key or address
    seen REAL NOT NULL,
    PRIMARY KEY (player, digest)
) STRICT, WITHOUT ROWID;
CREATE INDEX traces_by_digest ON traces (digest);

CREATE TABLE households (  -- the sysop has vouched that those in one are different people
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    household INTEGER NOT NULL
) STRICT;

CREATE TABLE unrated_seats (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    against INTEGER  -- the seat to which it was linked; null for a guest's, which none counts
) STRICT;
CREATE INDEX unrated_seats_by_round ON unrated_seats (round);
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLES]}
