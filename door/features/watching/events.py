"""Clearing away the watchers of a process that has died."""

from door.core import events
from door.db.tx import Tx


@events.housekeeping.handler
def _housekeeping(tx: Tx) -> None:
    from door.features.watching.store import audiences

    audiences.forget_the_dead(tx)
