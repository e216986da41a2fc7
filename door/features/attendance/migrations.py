"""The tables of attendance."""

from door.db.marks import Migration, feature_migrations

_TABLES = """
CREATE TABLE attendance (  -- counts alone, so that they outlive any player
    day TEXT PRIMARY KEY,
    calls INTEGER NOT NULL,
    guest_calls INTEGER NOT NULL,  -- of those
    players INTEGER NOT NULL,  -- each once, and no guests
    newcomers INTEGER NOT NULL  -- of those
) STRICT, WITHOUT ROWID;

CREATE TABLE last_calls (  -- a player's latest from each of a few addresses
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    address TEXT NOT NULL,  -- empty at a door
    way TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (player, address)
) STRICT, WITHOUT ROWID;
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLES]}
