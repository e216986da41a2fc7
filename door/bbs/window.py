"""The size of a caller's window, as a host tells a door."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

_USUAL_COLUMNS, _USUAL_ROWS = 80, 24
_UNKNOWN = (0, 0)


def follow_window(descriptor: int, resized: Callable[[int, int], None]) -> None:
    """Report the columns and rows now, and whenever the host resizes its pty."""

    def measure(from_variables: tuple[int, int] = _UNKNOWN) -> None:
        sizes = [_size_of_pty(descriptor), from_variables]
        if any(size != _UNKNOWN for size in sizes):
            resized(*_smallest(sizes))

    measure((_variable("COLUMNS"), _variable("LINES")))
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGWINCH, measure)


def _smallest(sizes: list[tuple[int, int]]) -> tuple[int, int]:
    """Any of them may be only a default. Zero is unknown."""
    columns = min((each for each, _ in sizes if each), default=_USUAL_COLUMNS)
    rows = min((each for _, each in sizes if each), default=_USUAL_ROWS)
    # A board's row count may be the caller's page length, which is often one short.
    return columns, _USUAL_ROWS if rows == _USUAL_ROWS - 1 else rows


def _size_of_pty(descriptor: int) -> tuple[int, int]:
    if sys.platform != "win32":  # where a console would be the sysop's, not the caller's
        with suppress(OSError):
            columns, rows = os.get_terminal_size(descriptor)
            return columns, rows
    return _UNKNOWN


def _variable(name: str) -> int:
    with suppress(ValueError):
        return max(0, int(os.environ.get(name, "")))
    return 0
