"""The terminal that the command was started from, on any system but Windows."""

import os
import signal
import sys
from contextlib import suppress

from door.base.config import Limits
from door.transports.metered import terminal_type

assert sys.platform != "win32"

from door.transports.descriptors import DescriptorLink  # noqa: E402 (mypy must meet the assert first)


class TerminalLink(DescriptorLink):
    def __init__(self, limits: Limits) -> None:
        super().__init__(limits, source=0, sink=1)
        self.terminal = terminal_type(os.environ.get("TERM", ""))
        self._measure()
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)

    def _measure(self) -> None:
        with suppress(OSError):
            self._resized(*os.get_terminal_size(self._sink))
