"""How a listener hands a caller to the hall, or says no."""

from collections.abc import Awaitable, Callable

from door.links.link import Link
from door.ticket import Ticket

Answer = Callable[[Link, Ticket], Awaitable[None]]


class TurnedAway(Exception):
    """`told` is for the caller; `detail`, for the log."""

    def __init__(self, told: str, detail: str = "") -> None:
        super().__init__(detail or told)
        self.told = told
