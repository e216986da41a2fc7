"""The watchers' table, since format 3."""

from door.db.marks import Migration, feature_migrations

# A row lasts no longer than its watchers' calls, so it needs no foreign keys, and none is kept.
_BY_PARTY = """
DROP TABLE audiences;
CREATE TABLE audiences (
    party INTEGER NOT NULL,
    process TEXT NOT NULL,
    named TEXT NOT NULL,  -- the latest few with a name to come, as a JSON list
    members INTEGER NOT NULL,  -- all who have one
    guests INTEGER NOT NULL,
    PRIMARY KEY (party, process)
) STRICT, WITHOUT ROWID;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_BY_PARTY]}
