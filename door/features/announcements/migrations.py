"""The table of announcements."""

from door.db.marks import Migration, feature_migrations

_TABLE = """
CREATE TABLE announcements (  -- the last hour's: each is of some news, or of a table's offer
    id INTEGER PRIMARY KEY,
    news INTEGER REFERENCES news ON DELETE CASCADE,
    round INTEGER REFERENCES rounds ON DELETE CASCADE,
    host INTEGER REFERENCES players ON DELETE CASCADE,
    at REAL NOT NULL,
    taken REAL  -- when a process took it to send
) STRICT;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLE]}
