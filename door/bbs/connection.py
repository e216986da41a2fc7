"""Taking over the descriptors that lead to a door's caller, so that only the game can use them."""

import atexit
import errno
import os
import socket
import stat
import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from door.base.errors import Problem
from door.transports.hosted import is_socket

if sys.platform == "win32":
    import msvcrt

    from door.transports.windows_streams import socket_at

_STANDARD = (0, 1, 2)
_CONNECT_SECONDS = 5


class Connection(Struct, frozen=True):
    source: int
    sink: int
    stderr: int | None  # the one that we were given, unless the caller would see it


def take_connection(inherited: int | None, port: int | Path | None) -> Connection:
    """Stdio by default. Afterwards the standard descriptors all lead nowhere."""
    if inherited is not None:
        source = sink = _inherit(inherited)
    elif isinstance(port, Path):
        source = sink = _connect_to_path(port)
    elif port is not None:
        source = sink = _connect(port)
    else:
        try:
            source, sink = _copy(0), _copy(1)
        except OSError:
            raise Problem("Standard input or output is closed; is --socket missing?") from None
    stderr = None
    with suppress(OSError):
        if not (_may_be_same(2, sink) or _may_be_same(2, source)):
            stderr = _copy(2)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in _STANDARD:
        os.dup2(nowhere, descriptor)
    return Connection(source, sink, stderr)


def _inherit(descriptor: int) -> int:
    with suppress(OSError, OverflowError):
        return _copy_socket(descriptor)
    raise Problem(f"--socket {descriptor} is not an open socket; does the host use stdio?")


def _connect(port: int) -> int:
    # Node.js hosts that listen on "localhost" may get only the IPv6 one.
    for host in ("127.0.0.1", "::1"):
        with suppress(OSError), socket.create_connection((host, port), _CONNECT_SECONDS) as opened:
            opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return _copy_socket(opened.fileno())
    raise Problem(f"--connect {port}: nothing on this machine answers at that port.")


def _connect_to_path(path: Path) -> int:
    """WWIV's SOCK_UNIX listens on a Unix socket."""
    if sys.platform == "win32":
        raise Problem(f"--connect {path}: on Windows, give a port.")
    try:
        with socket.socket(socket.AF_UNIX) as opened:
            opened.settimeout(_CONNECT_SECONDS)
            opened.connect(os.fspath(path))
            return _copy_socket(opened.fileno())
    except OSError as error:
        raise Problem(
            f"--connect {path}: that is no port, and no socket answers there "
            f"({error.strerror or error})."
        ) from None


def _copy(descriptor: int) -> int:
    if sys.platform == "win32":
        return os.dup(descriptor)
    import fcntl

    # Past the standard ones, even if the host has closed those.
    return fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, len(_STANDARD))


def _copy_socket(descriptor: int) -> int:
    if sys.platform == "win32":  # where it comes as a handle, and is given a descriptor here
        line = socket_at(descriptor)
        atexit.register(line.close)  # left to the system, a dialled line would end in a reset
        return msvcrt.open_osfhandle(line.fileno(), os.O_BINARY)
    if not stat.S_ISSOCK(os.fstat(descriptor).st_mode):
        raise OSError(errno.ENOTSOCK, os.strerror(errno.ENOTSOCK))
    return _copy(descriptor)


def _may_be_same(one: int, other: int) -> bool:
    """Windows gives pipes no identity, so any two of them may be."""
    return is_socket(one) == is_socket(other) and os.path.sameopenfile(one, other)
