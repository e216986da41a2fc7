"""The private line between the server and one worker, and the messages that it carries."""

# Only Linux has workers, so what Windows lacks is never reached there.
# mypy: disable-error-code="attr-defined"

import asyncio
import pickle
import socket
from collections.abc import AsyncIterator
from typing import Any

from msgspec import Struct

from door.server.admission import Admitted

_LONGEST = 1 << 16  # bytes in a message


class Ready(Struct):
    """From the worker, once it can take calls."""


class Handover(Struct):
    """To the worker, with a caller's socket."""

    number: int
    address: str
    admitted: Admitted


class Ended(Struct):
    """From the worker: that caller's slots under the limits are free."""

    number: int


class Request(Struct):
    """From the worker: call this method of something that the whole hall shares."""

    number: int
    owner: str
    method: str
    arguments: tuple[Any, ...]


class Reply(Struct):
    number: int
    result: Any = None
    error: Exception | None = None


Message = Ready | Handover | Ended | Request | Reply


def socket_pair() -> tuple[socket.socket, socket.socket]:
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)


class Channel:
    """Only the two processes hold its ends, so each can trust the other's pickles."""

    def __init__(self, line: socket.socket) -> None:
        line.setblocking(False)
        self._line = line

    async def send(self, message: Message, connection: socket.socket | None = None) -> bool:
        """False if the other process has gone."""
        descriptors = [connection.fileno()] if connection else []
        while True:
            try:
                socket.send_fds(self._line, [pickle.dumps(message)], descriptors)
            except BlockingIOError:
                await asyncio.sleep(0.01)
            except OSError:
                return False
            else:
                return True

    async def messages(self) -> AsyncIterator[tuple[Message, socket.socket | None]]:
        """Each with any socket that it brought, until the other process has gone."""
        while True:
            try:
                data, descriptors, _, _ = socket.recv_fds(self._line, _LONGEST, 1)
            except BlockingIOError:
                await self._readable()
                continue
            except OSError:
                return
            if not data:
                return
            yield pickle.loads(data), socket.socket(fileno=descriptors[0]) if descriptors else None

    def close(self) -> None:
        self._line.close()

    async def _readable(self) -> None:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self._line, readable.set)
        try:
            await readable.wait()
        finally:
            loop.remove_reader(self._line)
