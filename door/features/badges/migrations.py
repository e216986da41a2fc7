"""The badges' table, since format 3."""

from door.db.marks import Migration, feature_migrations

# `ladders` lists the games that had one on the day of a badge for topping them all.
_LADDERS = """
ALTER TABLE badges ADD COLUMN ladders TEXT;
UPDATE badges SET ladders = 'high liar poker yahtsee' WHERE badge = 'top';
"""


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_LADDERS]}
