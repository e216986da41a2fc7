"""Refreshing the bulletins after play."""

from door.core.hall import hall as running
from door.core.hall.hall import Hall
from door.features.bulletins.service import publisher_of


@running.results_changed.handler
def _changed(hall: Hall) -> None:
    publisher_of(hall).wake()


@running.hall_closing.handler
async def _flush(hall: Hall) -> None:
    await publisher_of(hall).do_if_due()
