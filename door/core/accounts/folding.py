"""What a board says of a caller, in the form in which it is stored and compared."""

import unicodedata
from collections.abc import Callable

from msgspec import Struct

from door.base.ticket import Identity

_CHAT_HANDLE = 8  # letters


class Seen(Struct, frozen=True):
    board: str
    user: str | None
    name: str | None
    alias: str | None
    number: int | None
    handle: str | None  # what they log in to the board with, if that can be told
    prefix: str | None  # by rlogin, all that came before the name


def folded(caller: Identity) -> Seen:
    """Only letter case and spacing are ignored: to a board, Weiß and Weiss are two users."""

    def fold(text: str) -> str:
        if not caller.case_matters:
            text = "".join(c.casefold() if len(c.casefold()) == 1 else c.lower() for c in text)
        return " ".join(filter(None, text.split(" ")))

    return _seen(caller, fold)


def folded_by_release_1(caller: Identity) -> Seen:
    return _seen(caller, lambda text: " ".join(text.casefold().split()))


def handle_in(drop_file: str, name: str | None, alias: str | None) -> str | None:
    """Which of a file's names the caller logs in with. The format is "" if it is not known."""
    if name and not alias:
        first, last = name[: len(name) // 2], name[len(name) // 2 + 1 :]
        is_doubled = name == f"{first} {last}" and first == last  # as x/84 writes a handle
        return first if is_doubled and drop_file in ("DORINFO", "") else name
    if name and alias and drop_file in ("DOOR.SYS", ""):
        # Synchronet writes the alias as the name, and then a chat handle that anyone may choose.
        if alias == name[:_CHAT_HANDLE].rstrip():
            return name
        if drop_file and len(alias) <= _CHAT_HANDLE:
            return None
    return alias


def _seen(caller: Identity, fold: Callable[[str], str]) -> Seen:
    user, name, alias = (
        fold(unicodedata.normalize("NFC", text or "")) or None
        for text in (caller.user, caller.name, caller.alias)
    )
    # Hosts without user numbers write 0 for everyone.
    number = caller.number if caller.number and 0 < caller.number < 2**63 else None
    if user and user not in (name, alias):
        # The file may be another caller's, or name two callers alike: nothing may match on it.
        name = alias = number = None
    handle = user or (handle_in(caller.drop_file, name, alias) if caller.drop_file else alias)
    prefix = None if caller.prefix is None else caller.prefix.lower()
    return Seen(caller.board.casefold(), user, name, alias, number, handle, prefix)
