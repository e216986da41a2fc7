"""What a way in knows about a caller, before the hall has met them."""

from typing import Literal

from msgspec import Struct

from dropfiles import Caller

# Hosts round down, so 0 is "hardly any"; WWIV writes it with up to two minutes to go.
_SECONDS_FOR_ZERO = 60


class Identity(Struct, frozen=True):
    """Who a board says that the caller is."""

    board: str  # a tag, or "TAG/subtag"; letter case does not matter
    user: str | None = None  # the host's own user name, which settles it alone
    name: str | None = None
    alias: str | None = None
    number: int | None = None


class Ticket(Struct, frozen=True):
    way: Literal["telnet", "rlogin", "node", "door", "local"]
    identity: Identity | None = None  # None: the caller signs in at the hall
    address: str = ""
    node: int | None = None
    seconds_left: int | None = None  # None: the board sets no limit
    ansi: bool | None = None  # None: find out from the terminal
    charset: Literal["cp437", "utf-8", "ascii"] | None = None  # likewise
    rows: int | None = None
    game: str | None = None  # go straight to this game
    letters: str = ""  # the start-up letters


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
