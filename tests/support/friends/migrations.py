"""The friends' table."""

from door.db.marks import CORE_FORMAT, Migration, feature_migrations

# A real feature writes the number itself, which must never change once it is released.
FORMAT = CORE_FORMAT + 1

# A deleted player or round takes its rows along.
_TABLE = """
CREATE TABLE friends (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    friend INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    PRIMARY KEY (player, round)
) STRICT;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {FORMAT: [_TABLE]}
