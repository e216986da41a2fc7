"""The table of invitations."""

from door.db.marks import Migration, feature_migrations

_TABLE = """
CREATE TABLE invitations (  -- kept for a month, for the limits and for the sysop
    id INTEGER PRIMARY KEY,
    round INTEGER REFERENCES rounds ON DELETE SET NULL,  -- it stands while that is offered
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    inviter INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    line TEXT NOT NULL,
    at REAL NOT NULL,
    state TEXT NOT NULL DEFAULT 'sent',  -- then seen, and at last accepted or lapsed
    UNIQUE (round, player)
) STRICT;
CREATE INDEX invitations_by_player ON invitations (player, state);
CREATE INDEX invitations_by_inviter ON invitations (inviter, at);
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_TABLE]}
