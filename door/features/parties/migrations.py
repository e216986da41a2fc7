"""The table that limits guesses at codes. A door is a process of its own, so it is stored."""

from door.db.marks import Migration, feature_migrations

_TABLE = """
CREATE TABLE wrong_codes (  -- for a quarter of an hour. The code itself is not kept
    guesser TEXT NOT NULL,  -- a player, or one kind of caller at an address
    at REAL NOT NULL
) STRICT;
CREATE INDEX wrong_codes_by_guesser ON wrong_codes (guesser, at);
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLE]}
