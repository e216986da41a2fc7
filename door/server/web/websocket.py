"""A WebSocket that never waits for its reader, and that notices a dead one."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSMsgType, web

from door.base.config import Limits
from door.base.log import SPARINGLY
from door.server.web.connection import Connection

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 4096  # bytes, from the page
HEARTBEAT_SECONDS = 30.0  # of silence before a ping; a peer has half as long to answer it
_DRAIN_SECONDS = 1


class WebSocket:
    def __init__(self, request: web.Request, limits: Limits, *, is_binary: bool = False) -> None:
        self.connection = Connection.of(request)
        self._request, self._limits = request, limits
        self._kind = WSMsgType.BINARY if is_binary else WSMsgType.TEXT
        self.response = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS,
            protocols=("binary",) if is_binary else (),
            compress=False,  # which would cost each caller 300 KB
            max_msg_size=limits.input_burst_bytes if is_binary else LONGEST_MESSAGE,
            decode_text=False,
        )
        self._waiting: deque[bytes] = deque()
        self._queued = 0  # bytes that wait here
        self._sender: asyncio.Task[None] | None = None

    @property
    def unsent(self) -> int:
        return self._queued + self.connection.unsent

    async def accept(self) -> None:
        await self.response.prepare(self._request)
        self.connection.become_socket(self.response)

    async def messages(self) -> AsyncIterator[bytes]:
        """Until the peer closes, dies or breaks the protocol."""
        with suppress(ConnectionError):  # from answering a ping
            async for message in self.response:
                if message.type is WSMsgType.ERROR or self.connection.closed.is_set():
                    return
                yield message.data

    def send(self, message: bytes) -> None:
        """Never blocks or raises. With too much unsent, it hangs up."""
        if self.connection.is_closing:
            return
        if self._queued > self._limits.unsent_bytes:
            log.info("Dropped a caller who was not taking their output", extra=SPARINGLY)
            self.connection.abort()
            return
        self._waiting.append(message)
        self._queued += len(message)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())

    async def close(self) -> None:
        """Give the last messages a second to go."""
        self.connection.allow(_DRAIN_SECONDS)
        if self._sender:
            await self._sender
        await self.response.close()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while self._waiting:
                await self.response.send_frame(self._waiting[0], self._kind)
                self._queued -= len(self._waiting.popleft())
        self._waiting.clear()
        self._queued, self._sender = 0, None
