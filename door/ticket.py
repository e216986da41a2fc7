"""What a way in knows about a caller, before the hall has met them."""

from typing import Literal

from msgspec import Struct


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
