"""The Daily's tables, since format 3."""

from door.db.marks import Migration, feature_migrations

_IS_OVER = """
ALTER TABLE dailies ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET is_over = day < (SELECT max(day) FROM dailies);
CREATE INDEX dailies_in_play ON dailies (day) WHERE NOT is_over;
"""

# An attempt now joins the line to be graded only when its day is over.
_GRADED_LATER = """
DELETE FROM ungraded WHERE round IN (
    SELECT id FROM rounds
    WHERE kind = 'daily' AND day >= (SELECT min(day) FROM dailies WHERE NOT is_over));
"""

# A streak is counted from the cards when it is shown.
_NO_STREAKS = "DROP INDEX daily_streaks; ALTER TABLE rounds DROP COLUMN streak;"

_UNRANKED = """
CREATE TABLE unranked_dailies (  -- begun after a linked account had seen the same dice
    round INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE
) STRICT;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_IS_OVER, _GRADED_LATER, _NO_STREAKS, _UNRANKED]}
