"""A link over a connection that the server accepted."""

import asyncio
import logging
from typing import cast

from door.base.config import Limits
from door.base.log import SPARINGLY
from door.transports.link import Link, queued_in_system

log = logging.getLogger(__name__)


def unsent_by(transport: asyncio.Transport | None) -> int:
    """Bytes that wait in this process, or in the system."""
    if not transport or transport.is_closing():
        return 0
    descriptor = transport.get_extra_info("socket").fileno()
    return transport.get_write_buffer_size() + queued_in_system(descriptor)


class NetworkLink(Link, asyncio.Protocol):
    may_echo_unasked = True

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits)
        self._transport: asyncio.Transport | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=self._limits.unsent_bytes)

    def data_received(self, data: bytes) -> None:
        self.arrived(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self.hang_up()

    def pause_writing(self) -> None:
        log.info("Dropped a caller who was not taking their output", extra=SPARINGLY)
        self.close_now()

    @property
    def unsent(self) -> int:
        return unsent_by(self._transport)

    def close_now(self) -> None:
        # close() would wait for ever on a client that never reads.
        if transport := self._transport:
            self._transport = None
            transport.abort()

    def _send(self, data: bytes) -> None:
        if (transport := self._transport) and not transport.is_closing():
            transport.write(data)

    def _stop_reading(self) -> None:
        if (transport := self._transport) and not transport.is_closing():
            transport.pause_reading()
