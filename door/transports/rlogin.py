"""rlogin (RFC 1282): three fields, one NUL in reply, then plain bytes and window sizes."""

import asyncio
import socket
import struct

from msgspec import Struct

from door.base.config import Limits
from door.transports.network import NetworkLink

ACCEPTED = b"\0"
_LONGEST_HANDSHAKE = 1024
_ASK_FOR_WINDOW_SIZE = b"\x80"
_WINDOW = b"\xff\xffss"
_WINDOW_LENGTH = len(_WINDOW) + 8


class BadHandshake(ValueError):
    pass


class Handshake(Struct, frozen=True):
    names: tuple[bytes, bytes]  # either may be a password
    terminal: bytes
    typed_ahead: bytes


def parse_handshake(data: bytes) -> Handshake | None:
    """None while there is more to come."""
    if data and not data.startswith(b"\0"):
        raise BadHandshake
    if data.count(b"\0", 0, _LONGEST_HANDSHAKE) >= 4:
        _, first, second, terminal, rest = data.split(b"\0", 4)
        return Handshake((first, second), terminal, rest)
    if len(data) >= _LONGEST_HANDSHAKE:
        raise BadHandshake
    return None


async def read_handshake(connection: socket.socket) -> Handshake:
    data = b""
    while (handshake := parse_handshake(data)) is None:
        more = await asyncio.get_running_loop().sock_recv(connection, _LONGEST_HANDSHAKE)
        if not more:
            raise BadHandshake
        data += more
    return handshake


def accept_handshake(connection: socket.socket) -> None:
    connection.send(ACCEPTED)
    # Urgent data is outside the stream, so a client that does not look for it never sees it.
    connection.send(_ASK_FOR_WINDOW_SIZE, socket.MSG_OOB)


class RloginLink(NetworkLink):
    def __init__(self, limits: Limits, terminal: str) -> None:
        super().__init__(limits)
        self.terminal = terminal
        self._unfinished = b""  # what may be the start of a window size

    def _keys_in(self, data: bytes) -> bytes:
        rest, self._unfinished = self._unfinished + data, b""
        keys = b""
        while (at := rest.find(_WINDOW[:1])) >= 0:
            keys, rest = keys + rest[:at], rest[at:]
            if not _WINDOW.startswith(rest[: len(_WINDOW)]):
                keys, rest = keys + rest[:1], rest[1:]
            elif len(rest) < _WINDOW_LENGTH:
                self._unfinished, rest = rest, b""
            else:
                rows, columns = struct.unpack_from("!HH", rest, len(_WINDOW))
                self.resized(columns, rows)
                rest = rest[_WINDOW_LENGTH:]
        return keys + rest
