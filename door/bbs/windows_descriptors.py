"""Copying and comparing the descriptors that a host hands over, on Windows."""

import atexit
import msvcrt
import os
import sys
from contextlib import suppress

assert sys.platform == "win32"

from door.transports.windows_streams import socket_at  # noqa: E402 (mypy must meet the assert first)


def copy(descriptor: int) -> int:
    return os.dup(descriptor)


def copy_socket(handle: int) -> int:
    """A socket comes as a handle, and is given a descriptor like any other line."""
    line = socket_at(handle)
    atexit.register(line.close)  # left to the system, a dialled line would end in a reset
    return msvcrt.open_osfhandle(line.fileno(), os.O_BINARY)


def may_be_same(one: int, other: int) -> bool:
    """Windows gives pipes no identity, so any two of them may be."""
    return _is_socket(one) == _is_socket(other) and os.path.sameopenfile(one, other)


def _is_socket(descriptor: int) -> bool:
    with suppress(OSError), socket_at(msvcrt.get_osfhandle(descriptor)):
        return True
    return False
