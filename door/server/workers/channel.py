"""The private line between the server and one worker, by which each calls the other's methods."""

# Only Linux has workers, so what Windows lacks is never reached there.
# mypy: disable-error-code="attr-defined"

import asyncio
import pickle
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from operator import attrgetter
from typing import Any

from msgspec import Struct

from door.base.errors import CallEnded
from door.base.tasks import Tasks
from door.server.process import CLOSING

_LONGEST = 1 << 16  # bytes in a message


class _Request(Struct):
    number: int
    method: str
    arguments: tuple[Any, ...]


class _Reply(Struct):
    number: int
    result: Any = None
    error: Exception | None = None


def socket_pair() -> tuple[socket.socket, socket.socket]:
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)


class Channel:
    """Only the two processes hold its ends, so each can trust the other's pickles."""

    def __init__(self, line: socket.socket) -> None:
        line.setblocking(False)
        self._line = line
        self.answering = Tasks()
        self._numbers = count()
        self.asked: dict[int, asyncio.Future[_Reply]] = {}  # and not yet answered

    async def ask(self, method: str, *arguments: Any, giving: socket.socket | None = None) -> Any:
        """Await a method of the other end's, or raise CallEnded if that process has gone.

        A socket that is given is its last argument, and is closed here once it has been sent.
        """
        number = next(self._numbers)
        asked = self.asked[number] = asyncio.get_running_loop().create_future()
        try:
            await self._send(_Request(number, method, arguments), giving)
            if giving:
                giving.close()
            reply = await asked
        finally:
            del self.asked[number]
        if reply.error:
            raise reply.error
        return reply.result

    async def listen(self, owner: object) -> None:
        """Answer with the methods of `owner`, until the other process has gone."""
        async for message, given in self._messages():
            if isinstance(message, _Request):
                self.answering.start(self._answer(owner, message, given))
            else:
                self._settle(message)
        for number in self.asked:
            self._settle(_Reply(number, error=CallEnded(CLOSING)))

    def _settle(self, reply: _Reply) -> None:
        if (asked := self.asked.get(reply.number)) and not asked.done():
            asked.set_result(reply)

    async def _answer(self, owner: object, request: _Request, given: list[socket.socket]) -> None:
        method = attrgetter(request.method)(owner)
        try:
            reply = _Reply(request.number, await method(*request.arguments, *given))
        except Exception as error:
            reply = _Reply(request.number, error=error)
        with suppress(CallEnded):
            await self._send(reply)

    async def _send(self, message: _Request | _Reply, giving: socket.socket | None = None) -> None:
        descriptors = [giving.fileno()] if giving else []
        while True:
            try:
                socket.send_fds(self._line, [pickle.dumps(message)], descriptors)
                return
            except BlockingIOError:
                await asyncio.sleep(0.01)
            except OSError:
                raise CallEnded(CLOSING) from None

    async def _messages(self) -> AsyncIterator[tuple[_Request | _Reply, list[socket.socket]]]:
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
            yield pickle.loads(data), [socket.socket(fileno=each) for each in descriptors]

    async def _readable(self) -> None:
        loop, readable = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self._line, readable.set)
        try:
            await readable.wait()
        finally:
            loop.remove_reader(self._line)
