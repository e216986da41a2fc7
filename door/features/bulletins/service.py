"""Refreshing the bulletins a moment after play, without holding up any caller."""

import asyncio

from door.core.hall.chores import Chore
from door.core.hall.hall import Hall, one_per_hall

_SETTLE = 1.0  # gathers a burst of results into one refresh
_REST, _REST_WHEN_BUSY = 4.0, 30.0


@one_per_hall
def publisher_of(hall: Hall) -> Chore:
    return hall.chores.when_woken(
        lambda: asyncio.to_thread(_publish, hall),
        failure="The bulletins were not refreshed",
        settle=_SETTLE,
        rest=lambda: _REST_WHEN_BUSY if hall.meter.busy else _REST,
    )


def _publish(hall: Hall) -> None:
    from door.features.bulletins.publish import refresh

    refresh(hall.config, hall.store.clock())
