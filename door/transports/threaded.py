"""A link over descriptors on Windows, where an event loop can wait for neither console nor pipe.

Threads also keep an inherited socket away from the loop's completion port. A socket can join only
one in its life, so the next door on that connection would fail.
"""

import asyncio
import ctypes
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from door.base.config import Limits
from door.transports.link import Link

assert sys.platform == "win32"

from door.transports.windows_streams import open_stream  # noqa: E402 (mypy must meet the assert first)

_UTF_8 = 65001

_system = ctypes.windll.kernel32


class ThreadedLink(Link):
    """The descriptors belong to someone else, so `close_now` leaves them open and as they were."""

    def __init__(self, limits: Limits, source: int, sink: int) -> None:
        super().__init__(limits)
        self._loop = asyncio.get_running_loop()
        self._source = source
        self._input = open_stream(source, is_input=True)
        self._output = open_stream(sink, is_input=False)
        self._queue: SimpleQueue[bytes | None] = SimpleQueue()
        self._queued = self._written = 0  # bytes so far; only one thread changes each
        self._writable = True
        self._taken = threading.Event()
        for job in (self._keep_reading, self._keep_writing):
            threading.Thread(target=job, daemon=True).start()

    @property
    def unsent(self) -> int:
        return self._queued - self._written if self._writable else 0

    def close_now(self) -> None:
        self._stop_reading()
        self._stop_writing()
        self.restore()

    def restore(self) -> None:
        """Safe from any thread."""
        self._input.restore()
        self._output.restore()

    def _keep_reading(self) -> None:
        with suppress(OSError):
            while data := self._input.read():
                self._taken.clear()
                self._on_loop(self._take, data)
                self._taken.wait()  # or a flood would pile up here, unmetered
        self._on_loop(self._end_input)

    def _take(self, data: bytes) -> None:
        self._taken.set()
        self.arrived(data)

    def _keep_writing(self) -> None:
        try:
            while (data := self._queue.get()) is not None:
                while data and self._writable:
                    count = self._output.write(data)
                    self._written += count
                    data = data[count:]
        except OSError:
            self._on_loop(self._disconnect)

    def _on_loop(self, action: Callable[..., None], *arguments: bytes) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(action, *arguments)

    def _stop_reading(self) -> None:
        self._input.stop()

    def _send(self, data: bytes) -> None:
        if self._writable:
            self._queued += len(data)
            self._queue.put(data)
            if self.unsent > self._limits.unsent_bytes:
                self._disconnect()

    def _disconnect(self) -> None:
        self._stop_writing()
        self.hang_up()

    def _stop_writing(self) -> None:
        self._writable = False
        self._queue.put(None)
        self._output.stop()


class WindowsLink(ThreadedLink):
    """The terminal that the command was started from."""

    terminal = "xterm"

    def __init__(self, limits: Limits) -> None:
        self._code_pages = _system.GetConsoleCP(), _system.GetConsoleOutputCP()
        _set_code_pages(_UTF_8, _UTF_8)
        super().__init__(limits, source=0, sink=1)
        with suppress(OSError):
            self.resized(*os.get_terminal_size(1))

    def restore(self) -> None:
        super().restore()
        _set_code_pages(*self._code_pages)


def _set_code_pages(keys: int, screen: int) -> None:
    _system.SetConsoleCP(keys)
    _system.SetConsoleOutputCP(screen)
