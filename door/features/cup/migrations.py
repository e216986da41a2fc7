"""The cup's tables, since format 3."""

from door.db.marks import Migration, feature_migrations

# `missed` is the day on which a cup that has been put off was first due.
_MISSED = "ALTER TABLE cups ADD COLUMN missed TEXT;"

# Until now a column of the high scores' marks, which SQLite cannot drop for the comments beside it.
_MARKS = """
CREATE TABLE cup_marks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    pair TEXT NOT NULL  -- their last that had been decided, when they last called
) STRICT;
INSERT INTO cup_marks SELECT player, cup_pair FROM rank_marks WHERE cup_pair IS NOT NULL;
ALTER TABLE rank_marks RENAME TO old_marks;
CREATE TABLE rank_marks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    marks TEXT NOT NULL  -- JSON: the fields of a Mark, by the key of its list
) STRICT;
INSERT INTO rank_marks SELECT player, marks FROM old_marks;
DROP TABLE old_marks;
"""

_AHEAD = """
CREATE TABLE cup_cards_ahead (  -- each moves to cup_places if its player reaches its place
    cup INTEGER NOT NULL,
    standing INTEGER NOT NULL,  -- the furthest place that its player has reached
    place INTEGER NOT NULL,
    record TEXT NOT NULL,
    revision INTEGER NOT NULL,
    ended INTEGER,
    score INTEGER,
    PRIMARY KEY (cup, standing, place),
    FOREIGN KEY (cup, standing) REFERENCES cup_places ON DELETE CASCADE
) STRICT;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_MISSED, _MARKS, _AHEAD]}
