"""Opening the server's ports."""

import errno
import os
import socket
import sys
from contextlib import suppress

from door.base.addresses import Address, address_of, shown
from door.base.errors import Problem

_BACKLOG = 4096
# Left to itself, the system would hold megabytes for each caller who never reads.
_SEND_BUFFER = 32768
# A line whose packets just stop is taken for a hang-up after a minute, quiet or not.
_DEAD_LINE = {"TCP_KEEPIDLE": 30, "TCP_KEEPINTVL": 10, "TCP_KEEPCNT": 3, "TCP_USER_TIMEOUT": 60_000}
_ABSENT = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)


def listen_on(host: str, port: int) -> list[socket.socket]:
    """A socket for each address of `host` that this machine has. Port 0 is any free port."""
    try:
        found = socket.getaddrinfo(
            host or None, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
        )
    except (OSError, ValueError):
        raise Problem(f"Cannot listen on {host!r}: there is no such address.") from None
    addresses = dict.fromkeys((family, str(address[0])) for family, *_, address in found)
    listeners: list[socket.socket] = []
    for family, address in addresses:
        try:
            listeners.append(_listener(family, address, port, both_families=host == "::"))
            port = listeners[0].getsockname()[1]
        except OSError as error:
            failure = f"Cannot listen on {shown(address, port)}: {_reason(error)}."
            if error.errno not in _ABSENT:
                for listener in listeners:
                    listener.close()
                raise Problem(failure) from None
    if not listeners:
        raise Problem(failure)
    return listeners


def _reason(error: OSError) -> str:
    """The system's words, without the address that Python adds to them."""
    if sys.platform == "win32":  # where strerror knows no socket's errors
        from ctypes import FormatError

        return FormatError(error.errno or 0).rstrip(".")
    return os.strerror(error.errno or 0)


def _listener(family: int, address: str, port: int, both_families: bool) -> socket.socket:
    listener = socket.create_server(
        (address, port),
        family=family,
        backlog=_BACKLOG,
        dualstack_ipv6=both_families and socket.has_dualstack_ipv6(),
    )
    listener.setblocking(False)
    return listener


def prepare(connection: socket.socket) -> None:
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name, value in _DEAD_LINE.items():
        with suppress(AttributeError, OSError):  # not every system has each
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def is_from_here(connection: socket.socket, peer: Address) -> bool:
    """From this machine, even if by its public address."""
    return peer == address_of(connection.getsockname()[0])
