"""What the file's header says of it. Opening a file that is up to date needs no more than this."""

from collections.abc import Callable, Mapping, Sequence

from door.base.hooks import Hook
from door.db.tx import Tx

APPLICATION_ID = 0x44494345  # "DICE"
CORE_FORMAT = 4  # the last in `migrations.steps.MIGRATIONS`
PROGRESS = "SELECT coalesce(sum(seq), 0) FROM sqlite_sequence"  # which no change ever lowers

Migration = Sequence[str | Callable[[Tx], None]]  # SQL, or a function for what SQL cannot do

# A feature's own, by the format that each leads to. They run after the core's for that format.
feature_migrations = Hook[[], Mapping[int, Migration]]("migrations")


def latest_format() -> int:
    """The `user_version` of a file that is up to date."""
    return max([CORE_FORMAT, *map(max, feature_migrations())])
