"""Where each caller is."""

PRESENCE = """
ALTER TABLE calls ADD COLUMN place TEXT NOT NULL DEFAULT '';
CREATE TABLE guests_on (
    process TEXT NOT NULL,
    number INTEGER NOT NULL,
    place TEXT NOT NULL,
    PRIMARY KEY (process, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_last_call ON players (last_call);
"""

# Where each player stood on the lists when they last called.
MARKS = """
CREATE TABLE rank_marks (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    marks TEXT NOT NULL,  -- JSON: the fields of a Mark, by the key of its list
    cup_pair TEXT  -- their last that had been decided
) STRICT;
"""
