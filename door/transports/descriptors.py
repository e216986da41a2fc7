"""A link over descriptors that belong to someone else: a terminal, pipes, files or a socket."""

import asyncio
import fcntl
import os
import signal
import stat
import sys
import termios
from contextlib import suppress
from typing import Any

from door.base.config import Limits
from door.transports.link import Link, queued_in_system, terminal_type

assert sys.platform != "win32"

_CHUNK = 4096


class DescriptorLink(Link):
    """Their modes and flags are shared with the owner, so `close_now` puts them back."""

    def __init__(self, limits: Limits, source: int, sink: int) -> None:
        super().__init__(limits)
        self._loop = asyncio.get_running_loop()
        self._source, self._sink = source, sink
        self._output = bytearray()
        self._writable = True
        # Both may be one open file, so note everything before changing anything.
        self._blocking = {each: os.get_blocking(each) for each in (source, sink)}
        self._modes = {each: mode for each in (source, sink) if (mode := _mode_of(each))}
        for descriptor in self._blocking:
            os.set_blocking(descriptor, False)
        for descriptor, mode in self._modes.items():
            _set_mode(descriptor, _raw(mode))
        try:
            self._loop.add_reader(source, self._read)
        except OSError:  # a file is always ready, and cannot be waited for
            self._loop.call_soon(self._read_file)
        if _is_outgoing_pipe(sink):  # it turns readable when its reader goes
            self._loop.add_reader(sink, self._disconnect)

    @property
    def unsent(self) -> int:
        return len(self._output) + queued_in_system(self._sink) if self._writable else 0

    def close_now(self) -> None:
        self._stop_reading()
        self._stop_writing()
        self.restore()

    def restore(self) -> None:
        """Safe from any thread."""
        for descriptor, mode in self._modes.items():
            _set_mode(descriptor, mode)
        for descriptor, blocking in self._blocking.items():
            with suppress(OSError):
                os.set_blocking(descriptor, blocking)

    def _read(self) -> None:
        try:
            data = os.read(self._source, _CHUNK)
        except BlockingIOError:
            return
        except OSError:  # a closed pty says EIO
            data = b""
        if data:
            self.arrived(data)
        else:
            self._end_input()

    def _read_file(self) -> None:
        if not self._ended:
            self._read()
            self._loop.call_soon(self._read_file)

    def _stop_reading(self) -> None:
        self._loop.remove_reader(self._source)

    def _send(self, data: bytes) -> None:
        if not self._writable:
            return
        waiting = bool(self._output)
        self._output += data
        if not waiting:
            self._flush()
        if len(self._output) > self._limits.unsent_bytes:
            self._disconnect()

    def _flush(self) -> None:
        try:
            with suppress(BlockingIOError):
                del self._output[: os.write(self._sink, self._output)]
            if self._output:
                self._loop.add_writer(self._sink, self._flush)
            else:
                self._loop.remove_writer(self._sink)
        except OSError:
            self._disconnect()

    def _disconnect(self) -> None:
        self._stop_writing()
        self.hang_up()

    def _stop_writing(self) -> None:
        self._writable = False
        self._output.clear()
        self._loop.remove_writer(self._sink)
        self._loop.remove_reader(self._sink)


def _is_outgoing_pipe(descriptor: int) -> bool:
    write_only = fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE == os.O_WRONLY
    return write_only and stat.S_ISFIFO(os.fstat(descriptor).st_mode)


def _mode_of(descriptor: int) -> list[Any] | None:
    try:
        return termios.tcgetattr(descriptor)
    except termios.error:
        return None


def _set_mode(descriptor: int, mode: list[Any]) -> None:
    # At once: the other ways lose what was typed ahead, or wait on a host that may be gone.
    with suppress(termios.error):
        termios.tcsetattr(descriptor, termios.TCSANOW, mode)


def _raw(mode: list[Any]) -> list[Any]:
    """No echo, editing, signals, flow control or translation; speed and parity stay."""
    _, _, control, _, in_speed, out_speed, characters = mode
    characters = list(characters)
    characters[termios.VMIN], characters[termios.VTIME] = 1, 0
    return [0, 0, control, 0, in_speed, out_speed, characters]


class TerminalLink(DescriptorLink):
    """The terminal that the command was started from."""

    def __init__(self, limits: Limits) -> None:
        super().__init__(limits, source=0, sink=1)
        self.terminal = terminal_type(os.environ.get("TERM", ""))
        self._measure()
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)

    def _measure(self) -> None:
        with suppress(OSError):
            self.resized(*os.get_terminal_size(self._sink))
