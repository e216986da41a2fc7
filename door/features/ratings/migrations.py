"""The ratings' tables, since format 3."""

from door.db.marks import Migration, feature_migrations

# A head-to-head is counted from the results when it is shown.
_NO_RIVALS = "DROP TRIGGER result_added; DROP TRIGGER result_removed; DROP TABLE rivals;"


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_NO_RIVALS]}
