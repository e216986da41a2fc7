"""Format 3's tables for the wall and the lobby's chat."""

POSTS = """
CREATE TABLE posts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    place TEXT NOT NULL,  -- wall or lobby
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,  -- empty once removed: the row still counts against its writer's limit
    at REAL NOT NULL
) STRICT;
CREATE INDEX posts_by_place ON posts (place);
CREATE INDEX posts_by_player ON posts (player, place, at);

CREATE TABLE closed_places (
    place TEXT PRIMARY KEY
) STRICT;
"""
