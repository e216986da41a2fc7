"""What every format comes to."""

from msgspec import Struct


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


class BadDropFile(ValueError):
    """Says where, and what was expected. Never quotes a line, as one may hold a password."""
