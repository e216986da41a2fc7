"""The table of blocks."""

from door.db.marks import Migration, feature_migrations

_TABLE = """
CREATE TABLE blocks (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLE]}
