"""What every link shares: input let through at a bounded rate, one hang-up, and a drained end."""

import asyncio
import re
import sys
from abc import ABC, abstractmethod
from functools import partial
from typing import Protocol

from door.base.config import Limits
from door.transports.throttle import SLICE, Throttle

_DRAIN_PAUSES = (0.005, 0.045, 0.1, 0.15, 0.2, 0.25, 0.25)  # a second in all
_FLOODED = b"\r\nToo much input, too fast. Goodbye.\r\n"


class Listener(Protocol):
    def received(self, data: bytes) -> None:
        """The caller's bytes, with any telnet or rlogin commands taken out."""

    def changed(self) -> None:
        """The link has learnt its terminal type or window size, or that one of them changed."""

    def hung_up(self) -> None:
        """The caller is gone, however that happened. Called at most once."""


class Link(ABC):
    """Raw bytes are counted, before any parser has spent time on them."""

    terminal = ""  # the type that the client reports, in lower case
    size: tuple[int, int] | None = None  # columns and rows
    echoes = False  # the client shows what is typed by itself, and sends whole lines
    hides_on_request = False  # though it echoes, it heeds `hide_typing`
    may_echo_unasked = False  # it has not said whether it echoes, so only its input can tell

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._listener: Listener | None = None
        self._throttle = Throttle(limits)
        self._ended = False  # no more input is taken

    def listen(self, listener: Listener) -> None:
        """Start delivering, beginning with whatever has arrived already."""
        self._listener = listener
        self._throttle.open()

    def write(self, data: bytes) -> None:
        """Never blocks or raises. A link with too much unsent hangs up."""
        # FF is a blank in CP437 and never part of UTF-8, but any telnet hop takes it for a command.
        self._send(data.replace(b"\xff", b" "))

    def hide_typing(self, hidden: bool) -> None:  # noqa: B027
        """Ask a client that echoes to stop for a password, if this link has a way to ask."""

    @property
    @abstractmethod
    def unsent(self) -> int:
        """Bytes written that have not reached the caller, as far as the system can tell."""

    async def close(self) -> None:
        """Give the last output a second to drain, and leave everything as it was found."""
        self._stop_listening()
        try:
            for pause in _DRAIN_PAUSES:
                if not self.unsent:
                    break
                await asyncio.sleep(pause)
        finally:
            self.close_now()

    def arrived(self, data: bytes) -> None:
        """Take raw bytes from the caller."""
        for start in range(0, len(data), SLICE):
            if self._ended:
                return
            piece = data[start : start + SLICE]
            if not self._throttle.add(partial(self._deliver, piece), len(piece)):
                self._send(_FLOODED)
                self.hang_up()

    def hang_up(self) -> None:
        """End the call from this side, forgetting any input that still waits."""
        self._throttle.clear()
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

    def resized(self, columns: int, rows: int) -> None:
        if columns and rows and (columns, rows) != self.size:  # zero means unknown
            self.size = columns, rows
            self._changed()

    def _changed(self) -> None:
        if self._listener:
            self._listener.changed()

    def eof_received(self) -> bool:
        """For asyncio and asyncssh. True keeps the line open: the client may still be reading."""
        self._throttle.forget_what_is_not_due()  # closing earns no extra allowance
        self._end_input()
        return True

    def _end_input(self) -> None:
        if not self._ended:
            self._ended = True
            self._stop_reading()
        self._throttle.end_with(self._deliver_hang_up)

    def _stop_listening(self) -> None:
        self._ended, self._listener = True, None
        self._throttle.clear()

    def _deliver(self, data: bytes) -> None:
        if (listener := self._listener) and (keys := self._keys_in(data)):
            listener.received(keys)

    def _deliver_hang_up(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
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
