"""Turning away a connection that the server will not take."""

import asyncio
import socket
from contextlib import suppress

from door.transports.telnet_keys import TelnetStripper
from door.ui.console import LINGER_SECONDS

_HANDSHAKE_NULS = 4
_MOST_READ = 4096


class Rejected(Exception):
    """`message` is for the caller; `detail`, for the log."""

    def __init__(self, message: str, detail: str = "", *, lingers: bool = True) -> None:
        super().__init__(detail or message)
        self.message = message
        self.lingers = lingers


def refuse(connection: socket.socket, message: bytes) -> None:
    with connection, suppress(OSError):
        connection.send(message)
        connection.recv(1 << 16)  # closing on unread input would reset the connection instead


async def linger(connection: socket.socket, message: bytes) -> None:
    """Hold a refusal on the screen until a key, as a board wipes it when the line closes."""
    loop, heard = asyncio.get_running_loop(), b""
    with suppress(OSError):  # which a timeout is, too
        with suppress(BlockingIOError):
            heard = connection.recv(_MOST_READ)
        typed_ahead = _keys_in(heard)
        connection.send(message)
        async with asyncio.timeout(LINGER_SECONDS):
            while _keys_in(heard) == typed_ahead and len(heard) < _MOST_READ:
                if not (more := await loop.sock_recv(connection, _MOST_READ)):
                    return
                heard += more


def _keys_in(heard: bytes) -> bytes:
    """Neither a telnet command nor an rlogin greeting that is still on its way is a key."""
    if heard.startswith(b"\0"):
        return b"".join(heard.split(b"\0", _HANDSHAKE_NULS)[_HANDSHAKE_NULS:])
    return TelnetStripper().keys_in(heard)
