"""The ratings' tables, since format 3."""

from door.db.marks import Migration, feature_migrations
from door.db.tx import Tx

# A head-to-head is counted from the results when it is shown.
_NO_RIVALS = "DROP TRIGGER result_added; DROP TRIGGER result_removed; DROP TABLE rivals;"

# A round among several is one result against each of the others, and they add up to one round.
_SHARES = "ALTER TABLE results ADD COLUMN share REAL NOT NULL DEFAULT 1;"


def _count_real_choices(tx: Tx) -> None:
    from door.features.ratings.format_4 import count_real_choices

    count_real_choices(tx)


@feature_migrations.handler
def _migrations() -> dict[int, Migration]:
    return {4: [_NO_RIVALS, _count_real_choices, _SHARES]}
