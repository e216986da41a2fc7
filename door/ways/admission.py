"""What every way in hands over, and how it says no."""

from collections.abc import Awaitable, Callable
from typing import Literal

from door.links.link import Link
from door.ticket import Identity, Ticket
from dropfiles import Caller

Answer = Callable[[Link, Ticket], Awaitable[None]]

# Hosts round down, so 0 is "hardly any"; WWIV writes it with up to two minutes to go.
_SECONDS_FOR_ZERO = 60


class Refused(Exception):
    """`told` is for the caller; `detail`, for the log."""

    def __init__(self, told: str, detail: str = "") -> None:
        super().__init__(detail or told)
        self.told = told


def ticket_for(
    caller: Caller,
    way: Literal["door", "node"],
    board: str,
    charset: Literal["cp437", "utf-8"],
    node: int | None = None,
    user: str | None = None,
) -> Ticket:
    return Ticket(
        way=way,
        identity=Identity(board, user, caller.name, caller.alias, caller.number),
        node=caller.node if node is None else node,
        seconds_left=_SECONDS_FOR_ZERO if caller.seconds_left == 0 else caller.seconds_left,
        ansi=caller.ansi,
        charset=charset,
        rows=caller.rows,
    )
