"""The sysop's words on one caller's screen. They take no key, and leave the prompt as it is."""

import asyncio
import time

from msgspec import Struct

from door.call.display import Display
from door.ui.console import Console

_TIME_TO_READ = 10.0  # seconds


class _Shown(Struct, frozen=True):
    line: str
    at: float


class Announcements:
    def __init__(self, console: Console, display: Display) -> None:
        self._console = console
        self._display = display
        self._new: list[str] = []
        self._shown: list[_Shown] = []

    def add(self, line: str) -> None:
        self._new.append(line)
        self._console.wake()

    def take_back(self, line: str) -> None:
        """It is no longer true."""
        self._new = [each for each in self._new if each != line]
        self._keep([shown for shown in self._shown if shown.line != line])
        self._console.wake()

    def refresh(self) -> None:
        """Call this only where the page may be painted."""
        if self._new:
            self._show_new()
        elif self._shown:
            self._keep([shown for shown in self._shown if not self._is_read(shown)])

    def _show_new(self) -> None:
        new, self._new = self._new, []
        self._keep(self._shown + [_Shown(line, time.monotonic()) for line in new])
        self._display.paint()
        if self._console.profile.plain:  # where a line that has been said stays
            self._keep([])
            self._display.paint()
        else:
            asyncio.get_running_loop().call_later(_TIME_TO_READ + 0.1, self._console.wake)

    def _is_read(self, shown: _Shown) -> bool:
        """One who is away from the keyboard finds it there when they return."""
        has_typed = self._console.keyboard.last_typed_at > shown.at
        return has_typed and time.monotonic() - shown.at >= _TIME_TO_READ

    def _keep(self, shown: list[_Shown]) -> None:
        if shown != self._shown:
            self._shown = shown
            self._display.pin(tuple(each.line for each in shown))
