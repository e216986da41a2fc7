"""Sending on a WebSocket without ever waiting for its reader."""

import asyncio
import logging
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from door.log import SPARINGLY
from door.server.web.connection import Connection

log = logging.getLogger(__name__)

_DRAIN_SECONDS = 1


class Outbox:
    def __init__(
        self, socket: web.WebSocketResponse, connection: Connection, kind: WSMsgType, most: int
    ) -> None:
        self._socket, self._connection, self._kind, self._most = socket, connection, kind, most
        self._waiting: deque[bytes] = deque()
        self._size = 0
        self._sender: asyncio.Task[None] | None = None

    @property
    def unsent(self) -> int:
        return self._size + self._connection.unsent

    def send(self, message: bytes) -> None:
        if self._size > self._most:
            log.info("Dropped a caller who was not taking their output", extra=SPARINGLY)
            self._connection.abort()
            return
        self._waiting.append(message)
        self._size += len(message)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())

    async def close(self) -> None:
        """Give the last messages a second to go."""
        self._connection.allow(_DRAIN_SECONDS)
        if self._sender:
            await self._sender
        await self._socket.close()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while self._waiting:
                await self._socket.send_frame(self._waiting[0], self._kind)
                self._size -= len(self._waiting.popleft())
        self._waiting.clear()
        self._size, self._sender = 0, None
