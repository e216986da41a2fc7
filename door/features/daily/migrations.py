"""The Daily's tables, since format 3."""

from door.db.marks import Migration, feature_migrations

_IS_OVER = """
ALTER TABLE dailies ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET is_over = day < (SELECT max(day) FROM dailies);
CREATE INDEX dailies_in_play ON dailies (day) WHERE NOT is_over;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_IS_OVER]}
