"""The local terminal on Windows, where an event loop can wait for neither it nor a pipe."""

import asyncio
import os
import sys
import threading
from contextlib import ExitStack, suppress

from door.config import Limits
from door.links.metered import MeteredLink

_RAW_VT_INPUT = 0x0200
_VT_OUTPUT = 0x0007
_UTF_8 = 65001


class WindowsLink(MeteredLink):
    terminal = "xterm"
    unsent = 0

    def __init__(self, limits: Limits, source: int = 0, sink: int = 1) -> None:
        super().__init__(limits)
        self._source, self._sink = source, sink
        self._undo = ExitStack()
        _act_as_terminal(source, sink, self._undo)
        with suppress(OSError):
            self._resized(*os.get_terminal_size(sink))
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._read, args=[loop], daemon=True).start()

    def close_now(self) -> None:
        self._undo.close()

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError):
                while not self._ended and (data := os.read(self._source, 4096)):
                    loop.call_soon_threadsafe(self.arrived, data)
            loop.call_soon_threadsafe(self._end_input)

    def _stop_reading(self) -> None:
        """A read cannot be interrupted; the thread stops after its next one."""

    def _send(self, data: bytes) -> None:
        try:
            while data:
                data = data[os.write(self._sink, data) :]
        except OSError:
            self.hang_up()


def _act_as_terminal(source: int, sink: int, undo: ExitStack) -> None:
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        system = ctypes.windll.kernel32
        for descriptor, mode in ((source, _RAW_VT_INPUT), (sink, _VT_OUTPUT)):
            msvcrt.setmode(descriptor, os.O_BINARY)
            handle, before = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
            if system.GetConsoleMode(handle, ctypes.byref(before)):
                undo.callback(system.SetConsoleMode, handle, before)
                system.SetConsoleMode(handle, mode)
        undo.callback(system.SetConsoleCP, system.GetConsoleCP())
        undo.callback(system.SetConsoleOutputCP, system.GetConsoleOutputCP())
        system.SetConsoleCP(_UTF_8)
        system.SetConsoleOutputCP(_UTF_8)
