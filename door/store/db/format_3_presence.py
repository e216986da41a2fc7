"""Where each caller is."""

PRESENCE = """
ALTER TABLE calls ADD COLUMN place TEXT NOT NULL DEFAULT '';
CREATE TABLE guests_on (
    process TEXT NOT NULL,
    place TEXT NOT NULL,
    guests INTEGER NOT NULL,
    PRIMARY KEY (process, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_last_call ON players (last_call);
"""
