"""The steps from each format to the next. A released one is never edited: add another after it.

Then count it in `marks.CORE_FORMAT`. A step holds its own SQL, and calls nothing that may change.
"""

from door.db import marks
from door.db.migrations import format_1, format_2, format_3, format_4

MIGRATIONS: dict[int, marks.Migration] = {
    1: format_1.STEPS,
    2: format_2.STEPS,
    3: format_3.STEPS,
    4: format_4.STEPS,
}


def after(version: int) -> marks.Migration:
    """All the steps from that format to the latest."""
    owners = MIGRATIONS, *marks.feature_migrations()
    later = range(version + 1, marks.latest_format() + 1)
    return [step for each in later for owner in owners for step in owner.get(each, ())]
