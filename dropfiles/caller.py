"""What every format comes to."""

from typing import Literal

from msgspec import Struct

Charset = Literal["cp437", "utf-8", "ascii"]


class Caller(Struct, frozen=True):
    """None is a field that the format lacks, or that held nonsense. Names are the host's own."""

    format: str
    name: str
    alias: str | None = None
    number: int | None = None
    node: int | None = None
    seconds_left: int | None = None  # None: no limit that we can read
    ansi: bool = False
    rows: int | None = None
    name_is_partial: bool = False  # the host wrote only its first word
    level: int | None = None  # the security level
    columns: int | None = None
    key: str | None = None  # the host's lasting name for the caller, which alone identifies them
    charset: Charset | None = None  # the terminal's
    socket: int | None = None  # the handle to talk over, from a format that can be trusted on it
    leave_at: float | None = None  # Unix time, from a format that gives no `seconds_left`
    names_are_filtered: bool = False  # the host drops characters, so only `number` is unique

    def seconds_left_at(self, now: float) -> int | None:
        """In any format. A time to leave that is past is no time, and not all time."""
        return self.seconds_left if self.leave_at is None else max(0, round(self.leave_at - now))


class BadDropFile(ValueError):
    """Says where, and what was expected. Never quotes a line, as one may hold a password."""
