"""Format 2's tables for moderation."""

MODERATION = """
ALTER TABLE players ADD COLUMN ban_reason TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN ban_ends REAL;  -- null for a ban with no term
CREATE INDEX bans_with_terms ON players (ban_ends) WHERE ban_ends IS NOT NULL;

CREATE TABLE address_bans (
    network TEXT PRIMARY KEY,
    lowest BLOB NOT NULL,  -- its first address and its last, packed
    highest BLOB NOT NULL,
    reason TEXT NOT NULL,
    ends REAL
) STRICT;

CREATE TABLE switches (
    sign_ups INTEGER NOT NULL,
    guests INTEGER NOT NULL,
    motd TEXT NOT NULL,
    closed_at REAL,  -- null while the hall is open
    closed_for TEXT NOT NULL
) STRICT;
INSERT INTO switches VALUES (1, 1, '', NULL, '');

-- The latest few, which every process passes on to its callers.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    ends_calls INTEGER NOT NULL,
    network TEXT  -- null: for callers from anywhere
) STRICT;
"""
