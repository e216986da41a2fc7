"""The cup's tables, since format 3."""

from door.db.marks import Migration, feature_migrations

# `missed` is the day on which a round that has been put off was first due.
_MISSED = "ALTER TABLE cups ADD COLUMN missed TEXT;"


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_MISSED]}
