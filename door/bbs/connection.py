"""Taking over the descriptors that lead to a door's caller, so that only the game can use them."""

import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from door.base.errors import Problem

if sys.platform == "win32":
    from door.bbs import windows_descriptors as descriptors
else:
    from door.bbs import unix_descriptors as descriptors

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
            source, sink = descriptors.copy(0), descriptors.copy(1)
        except OSError:
            raise Problem("Standard input or output is closed; is --socket missing?") from None
    stderr = None
    with suppress(OSError):
        if not (descriptors.may_be_same(2, sink) or descriptors.may_be_same(2, source)):
            stderr = descriptors.copy(2)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in _STANDARD:
        os.dup2(nowhere, descriptor)
    return Connection(source, sink, stderr)


def _inherit(descriptor: int) -> int:
    with suppress(OSError, OverflowError):
        return descriptors.copy_socket(descriptor)
    raise Problem(f"--socket {descriptor} is not an open socket; does the host use stdio?")


def _connect(port: int) -> int:
    # Node.js hosts that listen on "localhost" may get only the IPv6 one.
    for host in ("127.0.0.1", "::1"):
        with suppress(OSError), socket.create_connection((host, port), _CONNECT_SECONDS) as opened:
            opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return descriptors.copy_socket(opened.fileno())
    raise Problem(f"--connect {port}: nothing on this machine answers at that port.")


def _connect_to_path(path: Path) -> int:
    """WWIV's SOCK_UNIX listens on a Unix socket."""
    if sys.platform == "win32":
        raise Problem(f"--connect {path}: on Windows, give a port.")
    try:
        with socket.socket(socket.AF_UNIX) as opened:
            opened.settimeout(_CONNECT_SECONDS)
            opened.connect(os.fspath(path))
            return descriptors.copy_socket(opened.fileno())
    except OSError as error:
        raise Problem(
            f"--connect {path}: that is no port, and no socket answers there "
            f"({error.strerror or error})."
        ) from None
