"""Turning away a connection that the server will not take."""

import asyncio
import socket
from contextlib import suppress

from door.transports.telnet_keys import TelnetStripper
from door.ui.console import LINGER_SECONDS

_MOST_LINGERING = 32  # they are outside the connection limits, and a stranger can cause them
_HANDSHAKE_NULS = 4
_MOST_READ = 4096


class Rejected(Exception):
    """`message` is for the caller; `detail`, for the log."""

    def __init__(self, message: str, detail: str = "", *, lingers: bool = True) -> None:
        super().__init__(detail or message)
        self.message = message
        self.lingers = lingers


class Lingering:
    """Holds a refusal on a caller's screen, which their board wipes when the line closes."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def has_room(self) -> bool:
        return len(self._tasks) < _MOST_LINGERING

    def tell(self, connection: socket.socket, message: bytes) -> None:
        """Takes the connection, and closes it after a key, a hang-up or three seconds."""
        task = asyncio.create_task(_tell(connection, message))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: connection.close())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _tell(connection: socket.socket, message: bytes) -> None:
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
