"""What a way in knows about a caller, before the hall has met them."""

import time
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from dropfiles.caller import BadDropFile, Caller

# Hosts round down, so 0 is "hardly any"; WWIV writes it with up to two minutes to go.
_SECONDS_FOR_ZERO = 60


class Identity(Struct, frozen=True):
    """Who a board says that the caller is."""

    board: str  # a tag, or "TAG/subtag"; letter case does not matter
    user: str | None = None  # the host's own user name, which settles it alone
    name: str | None = None
    alias: str | None = None
    number: int | None = None
    drop_file: str = ""  # the format that the names were read from
    prefix: str | None = None  # by rlogin, all that came before the name: "[TAG]", or ""
    case_matters: bool = False  # as it does between the users of a Unix
    key: str | None = None  # a drop file's lasting key for the caller, which settles it alone


class PublicKey(Struct, frozen=True):
    algorithm: str
    fingerprint: str  # as `ssh-keygen -l` shows it


class Credentials:
    """What an SSH client brought: keys that it has proven, or a name and an unchecked password."""

    def __init__(
        self, *, proven: Sequence[PublicKey] = (), name: str = "", password: str = ""
    ) -> None:
        self.proven, self.name, self._password = proven, name, password

    @property
    def key(self) -> PublicKey | None:
        """The one that it comes in by."""
        return self.proven[-1] if self.proven else None

    def take_password(self) -> str:
        """Once, so that it is not kept for the length of the call."""
        password, self._password = self._password, ""
        return password


class Ticket(Struct, frozen=True):
    way: Literal["telnet", "ssh", "rlogin", "node", "door", "local", "web"]
    identity: Identity | None = None  # None: the caller signs in at the hall
    address: str = ""
    node: int | None = None
    seconds_left: int | None = None  # None: the board sets no limit
    ansi: bool | None = None  # None: find out from the terminal
    charset: Literal["cp437", "utf-8", "ascii"] | None = None  # likewise
    rows: int | None = None
    columns: int | None = None
    game: str | None = None  # go straight to this game
    opens_at: str = ""  # or to the screen with this address
    letters: str = ""  # the start-up letters
    level: int | None = None  # the security level, which only a drop file gives
    credentials: Credentials | None = None
    browser: str = ""  # its mark, which outlasts signing out
    is_passed_on: bool = False  # the address may be that of a proxy or gateway that is not listed

    @property
    def is_from_board(self) -> bool:
        return self.way in ("rlogin", "node", "door")


def ticket_for(
    caller: Caller,
    way: Literal["door", "node"],
    board: str,
    charset: Literal["cp437", "utf-8"],
    node: int | None = None,
    user: str | None = None,
) -> Ticket:
    if caller.name_is_partial and not user:
        raise BadDropFile(
            f"This {caller.format} has only the first word of the caller's name, which others may "
            "share. Pass --user, or have the board write DOOR32.SYS."
        )
    seconds_left = caller.seconds_left_at(time.time())
    return Ticket(
        way=way,
        identity=_identity(caller, board, user),
        node=caller.node if node is None else node,
        seconds_left=_SECONDS_FOR_ZERO if caller.seconds_left == 0 else seconds_left,
        ansi=caller.ansi,
        charset=caller.charset or charset,
        columns=caller.columns,
        rows=caller.rows,
        level=caller.level,
    )


def _identity(caller: Caller, board: str, user: str | None) -> Identity:
    alias = user or caller.alias or ""
    is_files_caller = caller.alias in (alias, alias.encode("cp437", "replace").decode("cp437"))
    if caller.names_are_filtered and caller.number and is_files_caller:
        # ENiGMA½ gives Pip* as Pip, even for --user, and anyone may copy a real name. With the
        # number as a part of that name, no two of its users have every name alike.
        return Identity(board, None, f"{caller.name} #{caller.number}", alias, caller.number)
    return Identity(
        board, user, caller.name, caller.alias, caller.number, caller.format, key=caller.key
    )
