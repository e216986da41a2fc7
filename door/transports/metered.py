"""What every link shares: input let through at a bounded rate, one hang-up, and a drained end."""

import asyncio
import logging
import re
import sys
from abc import abstractmethod

from door.base.allowance import Allowance
from door.base.config import Limits
from door.base.log import SPARINGLY
from door.base.share import charged
from door.transports.link import Link, Listener

log = logging.getLogger(__name__)

_SLICE = 256  # the most input that one caller has handled before the others get a turn
_BURSTS_HELD = 8  # a caller this far ahead of the rate is flooding, not pasting
_DRAIN_PAUSES = (0.005, 0.045, 0.1, 0.15, 0.2, 0.25, 0.25)  # a second in all
_FLOODED = b"\r\nToo much input, too fast. Goodbye.\r\n"


class MeteredLink(Link):
    """Input past the rate waits here, not in the system, where it would hide a hang-up behind it.

    Raw bytes are counted, before any parser has spent time on them.
    """

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._listener: Listener | None = None
        self._held = b""
        self._allowance = Allowance(limits.input_burst_bytes, limits.input_bytes_per_second)
        self._timer: asyncio.TimerHandle | None = None
        self._ended = False  # no more input is taken
        self._gone = False  # the listener has been told so, or no longer cares

    def listen(self, listener: Listener) -> None:
        self._listener = listener
        self._deliver_paste = charged(MeteredLink._deliver)  # a single key is not worth timing
        self._deliver_held()

    def write(self, data: bytes) -> None:
        # FF is a blank in CP437 and never part of UTF-8, but any telnet hop takes it for a command.
        self._send(data.replace(b"\xff", b" "))

    async def close(self) -> None:
        self._ended = self._gone = True
        self._listener, self._held = None, b""
        try:
            for pause in _DRAIN_PAUSES:
                if not self.unsent:
                    break
                await asyncio.sleep(pause)
        finally:
            self.close_now()

    def arrived(self, data: bytes) -> None:
        """Take raw bytes from the caller."""
        if self._ended:
            return
        if not self._held and self._listener and len(data) <= min(self._allowance.left(), _SLICE):
            self._deliver(self._listener, data)
        elif len(self._held) + len(data) > self._limits.input_burst_bytes * _BURSTS_HELD:
            log.info("Dropped a caller for a flood of input", extra=SPARINGLY)
            self._send(_FLOODED)
            self.hang_up()
        else:
            self._held += data
            self._deliver_held_in(0)

    def hang_up(self) -> None:
        """End the call from this side, forgetting any input that still waits."""
        self._held = b""
        self._end_input()

    @abstractmethod
    def close_now(self) -> None:
        """Close without waiting for output to drain, leaving everything as it was found."""

    @abstractmethod
    def _send(self, data: bytes) -> None: ...

    @abstractmethod
    def _stop_reading(self) -> None: ...

    def _keys_in(self, data: bytes) -> bytes:
        """`data` without its protocol's commands."""
        return data

    def _resized(self, columns: int, rows: int) -> None:
        if columns and rows and (columns, rows) != self.size:  # zero means unknown
            self.size = columns, rows
            self._changed()

    def _changed(self) -> None:
        if self._listener and not self._gone:
            self._listener.changed()

    def eof_received(self) -> bool:
        """Stay open for writing: a client that has finished sending may still be reading."""
        self._held = self._held[: int(self._allowance.left())]  # closing earns no extra allowance
        self._end_input()
        return True

    def _end_input(self) -> None:
        """Deliver what is held without regard to the rate, and then the hang-up."""
        if not self._ended:
            self._ended = True
            self._stop_reading()
        self._deliver_held_in(0)

    def _deliver(self, listener: Listener, data: bytes) -> None:
        self._allowance.spend(len(data))
        if keys := self._keys_in(data):
            listener.received(keys)

    def _deliver_held_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._deliver_held)

    def _deliver_held(self) -> None:
        self._timer = None
        if not (listener := self._listener) or self._gone:
            return
        count = _SLICE if self._ended else min(int(self._allowance.left()), _SLICE)
        data, self._held = self._held[:count], self._held[count:]
        if self._held:
            self._deliver_held_in(0 if count == _SLICE else 0.1)
        if data:
            self._deliver_paste(self, listener, data)
        if self._ended and not self._held and not self._gone:
            self._gone = True
            listener.hung_up()


def queued_in_system(descriptor: int) -> int:
    """Output that the system has taken and may yet deliver, where it will say."""
    if sys.platform == "win32":
        return 0
    import fcntl
    import select
    import termios

    try:
        faults = select.poll()
        faults.register(descriptor, 0)
        if faults.poll(0):  # the other end has gone, though the system still counts its bytes
            return 0
        return int.from_bytes(fcntl.ioctl(descriptor, termios.TIOCOUTQ, bytes(4)), sys.byteorder)
    except (OSError, ValueError):
        return 0


def terminal_type(reported: str) -> str:
    """A client's word for its terminal, in a form that is safe to keep and show."""
    return re.sub(r"[^a-z0-9+._-]", "", reported.lower())[:40]
