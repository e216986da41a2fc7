"""One connection to the web port, standing between the network and aiohttp.

aiohttp would wait for ever on a peer who stops reading, and parse whatever comes as fast as it
comes. So here a connection has a deadline, and an allowance of raw bytes.
"""

import asyncio
import logging
from contextlib import ExitStack
from typing import cast

from aiohttp import web

from door.base.addresses import Address
from door.base.allowance import Allowance
from door.base.config import Limits
from door.base.log import SPARINGLY
from door.transports.network import unsent_by

log = logging.getLogger(__name__)

# A request's headers, or the frame around one key, are far longer than what a terminal sends.
_OVERHEAD = 16


class Connection(asyncio.Protocol):
    def __init__(self, http: asyncio.Protocol, peer: Address, own: Address, limits: Limits) -> None:
        self.peer, self.own = peer, own
        self.slot = ExitStack()  # under the limit on its peer's connections
        self.handler: asyncio.Task[object] | None = None  # of its latest request
        self.closed = asyncio.Event()
        self._http = http
        self._socket: web.WebSocketResponse | None = None
        self._transport: asyncio.Transport | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._allowance = Allowance(
            limits.input_burst_bytes * _OVERHEAD, limits.input_bytes_per_second * _OVERHEAD
        )

    @staticmethod
    def of(request: web.BaseRequest) -> "Connection":
        if request.transport is None or request.transport.is_closing():
            raise web.HTTPBadRequest(text="The connection has closed.")
        return cast(Connection, request.transport.get_protocol())

    def allow(self, seconds: float | None) -> None:
        """Cut the connection off after this long, unless this is called again."""
        if self._deadline:
            self._deadline.cancel()
        if seconds is not None and self._transport:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self.abort)

    @property
    def is_socket(self) -> bool:
        return self._socket is not None

    def become_socket(self, socket: web.WebSocketResponse) -> None:
        """Its call has clocks of its own."""
        self._socket = socket
        self.allow(None)

    async def finished(self) -> None:
        """Until it has closed and its last request is done with. Cancelling this ends both."""
        try:
            await self.closed.wait()
            if self.handler:
                await asyncio.wait([self.handler])
        finally:
            self.abort()
            handler, self.handler = self.handler, None
            if handler and handler.cancel():
                await asyncio.wait([handler])
            if self._socket is not None:  # aiohttp leaves it in cycles, which hold the whole call
                vars(self._socket).clear()

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()

    @property
    def is_closing(self) -> bool:
        return self._transport is None or self._transport.is_closing()

    @property
    def unsent(self) -> int:
        return unsent_by(self._transport)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if self._allowance.spend(len(data)):
            log.info("Dropped a caller for a flood of input", extra=SPARINGLY)
            self.abort()
        else:
            self._http.data_received(data)

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.allow(None)
        self.closed.set()
        self._http.connection_lost(exc)
