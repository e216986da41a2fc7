"""The terminal that the command was started from, on Windows."""

import ctypes
import os
import sys
from contextlib import suppress

from door.base.config import Limits

assert sys.platform == "win32"

from door.transports.threaded import ThreadedLink  # noqa: E402 (mypy must meet the assert first)

_UTF_8 = 65001

_system = ctypes.windll.kernel32


class WindowsLink(ThreadedLink):
    terminal = "xterm"

    def __init__(self, limits: Limits) -> None:
        self._code_pages = _system.GetConsoleCP(), _system.GetConsoleOutputCP()
        _set_code_pages(_UTF_8, _UTF_8)
        super().__init__(limits, source=0, sink=1)
        with suppress(OSError):
            self._resized(*os.get_terminal_size(1))

    def restore(self) -> None:
        super().restore()
        _set_code_pages(*self._code_pages)


def _set_code_pages(keys: int, screen: int) -> None:
    _system.SetConsoleCP(keys)
    _system.SetConsoleOutputCP(screen)
