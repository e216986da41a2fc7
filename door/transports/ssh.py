"""SSH: the connection's raw bytes, and the one session in it that is a call."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import cast

from asyncssh import SSHServerChannel, SSHServerConnection, SSHServerSession

from door.base.allowance import Allowance
from door.base.config import Limits
from door.base.log import SPARINGLY
from door.transports.link import Link, terminal_type
from door.transports.network import unsent_by

log = logging.getLogger(__name__)

# The limits on input are multiplied by these, as one key comes in a packet of up to 100 bytes.
_RAW_BURST, _RAW_RATE = 16, 8
_PARTING_SECONDS = 1.0

ONLY_THE_HALL = (
    "This is a dice hall: it runs no commands, moves no files and forwards nothing. "
    "To play, call with no command."
)


class SshWire(asyncio.Protocol):
    """Stands between the socket and asyncssh, which limits neither input nor unsent output."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._transport: asyncio.Transport | None = None
        self._allowance = Allowance(
            limits.input_burst_bytes * _RAW_BURST, limits.input_bytes_per_second * _RAW_RATE
        )

    def carry(self, connection: SSHServerConnection) -> None:
        self._connection = connection

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(high=self._limits.unsent_bytes)
        self._connection.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        allowed = data[: int(self._allowance.left())]
        self._allowance.spend(len(allowed))
        self._connection.data_received(allowed)
        if len(allowed) < len(data):
            log.info("Dropped a caller for a flood of input", extra=SPARINGLY)
            self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._transport = None
        self._connection.connection_lost(exc)

    def pause_writing(self) -> None:
        log.info("Dropped a caller who was not taking their output", extra=SPARINGLY)
        self.abort()

    @property
    def unsent(self) -> int:
        return unsent_by(self._transport)

    async def wait_closed(self) -> None:
        await self._connection.wait_closed()

    def abort(self) -> None:
        self._connection.abort()


class SshLink(Link, SSHServerSession[bytes]):
    """`start` says whether this session may be the call. No command is ever run."""

    may_echo_unasked = True  # until it asks for a terminal, the client's own is in line mode

    def __init__(self, limits: Limits, wire: SshWire, start: Callable[["SshLink"], bool]) -> None:
        super().__init__(limits)
        self._wire, self._start = wire, start
        self._channel: SSHServerChannel[bytes] | None = None
        self._is_call = False

    def connection_made(self, chan: SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(high=self._limits.unsent_bytes)

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self.terminal, self.may_echo_unasked = terminal_type(term_type), False
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.resized(width, height)

    def shell_requested(self) -> bool:
        self._is_call = self._start(self)
        return True

    def exec_requested(self, command: str) -> bool:
        """Some terminals send a command in place of a plain `ssh`. They ask for a terminal too."""
        has_terminal = self._channel and self._channel.get_terminal_type() is not None
        return self.shell_requested() if has_terminal else True

    def subsystem_requested(self, subsystem: str) -> bool:
        return True

    def session_started(self) -> None:
        """A request that is turned down can carry no words, so it is granted and then ended."""
        if self._channel and not self._is_call:
            self._channel.write_stderr(f"{ONLY_THE_HALL}\r\n".encode())
            self._channel.exit(1)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.arrived(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._channel, self._start = None, lambda link: False
        self.hang_up()

    def pause_writing(self) -> None:
        """The client has stopped granting room for output, though it may still read its socket."""
        self._wire.pause_writing()

    @property
    def unsent(self) -> int:
        return self._wire.unsent + (self._channel.get_write_buffer_size() if self._channel else 0)

    async def close(self) -> None:
        """A client that is given an exit status leaves by itself, and reports no lost line."""
        self._stop_listening()
        try:
            if self._channel:
                self._channel.exit(0)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wire.wait_closed(), _PARTING_SECONDS)
        finally:
            self.close_now()

    def close_now(self) -> None:
        self._wire.abort()

    def _send(self, data: bytes) -> None:
        if self._channel and not self._channel.is_closing():
            self._channel.write(data)

    def _stop_reading(self) -> None:
        """Reading goes on, or the connection could not be closed. `arrived` drops what comes."""
