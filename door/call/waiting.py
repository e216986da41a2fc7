"""Waiting for a caller's next key, while minding the time, the news and the end of the call."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple

from door.base.errors import CallEnded
from door.call.display import Display
from door.call.places import Places
from door.core.hall.hall import Hall
from door.ui.console import Console
from door.ui.input.actions import DRAFT, Act, Control
from door.ui.input.keyboard import Press
from door.ui.input.keys import COMMAND, ENTER
from door.ui.input.timekeeper import Timekeeper

_TIME_TO_READ = 10.0  # seconds
_PLAYING = 10  # seconds since the last key
_LONGEST_EXCUSE = 1800  # seconds of waiting for another caller that are not idling


class Waiter:
    def __init__(
        self,
        hall: Hall,
        console: Console,
        display: Display,
        places: Places,
        alert: Callable[[], None],
    ) -> None:
        self.clock = Timekeeper(hall.config)
        self.ending: CallEnded | None = None  # why the call must end, once it must
        self.announcements = Announcements(console, display)
        self._hall = hall
        self._console = console
        self._display = display
        self._places = places
        self._alert = alert
        self._has_news = False
        self._check_at = 0.0
        self._is_excused, self._excused_until = False, 0.0
        self._timer: asyncio.TimerHandle | None = None

    async def press(self, until: float | None = None) -> Press:
        """The next one; or "" once the monotonic clock has reached `until`."""
        console = self._console
        while True:
            self.announcements.refresh()
            self._keep_time()
            if self._has_news and (on_news := self._places.top.on_news):
                self._has_news = False
                await on_news()
            elif console.keyboard:
                if press := await self._take():
                    return press
            elif until is not None and time.monotonic() >= until:
                return ""
            else:
                self._display.paint()
                await console.wait(None if until is None else max(0, until - time.monotonic()))

    async def frame(self, seconds: float) -> bool:
        """Show a frame of animation. False if it should stop: any press skips it, and is kept."""
        console = self._console
        if self._interrupted():
            return False
        self.announcements.refresh()
        if not console.behind:
            self._display.paint()
        until = time.monotonic() + seconds
        while not self._interrupted():
            if (left := until - time.monotonic()) <= 0:
                return True
            await console.wait(left)
        return False

    async def press_within(self, seconds: float) -> Press:
        return await self.press(time.monotonic() + seconds)

    @contextmanager
    def excused(self) -> Iterator[None]:
        """Meanwhile the caller is waiting for another, and is not idle."""
        self._is_excused = True
        try:
            yield
        finally:
            self._active_at(time.monotonic())
            self._is_excused = False

    def hear_news(self) -> None:
        self._has_news = True
        self._console.wake()

    def hear_broadcast(self, text: str) -> None:
        self.announcements.add(f"From the sysop: {text}")
        self._alert()

    def end(self, reason: CallEnded) -> None:
        self.ending = reason
        self._console.wake()

    def limit_time(self, seconds: float | None) -> None:
        if seconds is not None:
            self.clock.limit(seconds, time.monotonic())
            self._check_at = 0.0

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _interrupted(self) -> bool:
        return bool(self._console.keyboard or self._console.gone or self.ending)

    async def _take(self) -> Press:
        keyboard = self._console.keyboard
        press = keyboard.take()
        is_draft = isinstance(press, Act) and press.action == DRAFT
        if not (self._console.is_terminal or is_draft):
            self._display.touch()  # the page waits for a reply
        if keyboard:
            await asyncio.sleep(0)  # a long burst must not keep other callers waiting
        return self._past_idle_warning(press) if self.clock.is_idle else press

    def _past_idle_warning(self, press: Press) -> Press:
        """A key to stay only does that, unless it is one of the controls. A tap was aimed."""
        self.clock.stir()
        self._check_at = 0.0
        self._display.hush()
        if isinstance(press, Control):
            return press
        is_typed = isinstance(press, str) and (press == ENTER or len(press) == 1)
        if press != COMMAND and (is_typed or (isinstance(press, Act) and press.by_key)):
            self._console.keyboard.only_kept_call(press)
            return ""
        return press

    def _active_at(self, now: float) -> float:
        typed_at = self._console.keyboard.last_typed_at
        if self._is_excused:
            self._excused_until = min(now, typed_at + _LONGEST_EXCUSE)
        return max(typed_at, self._excused_until)

    def _keep_time(self) -> None:
        if self.ending:
            raise copy(self.ending)  # whose traceback would otherwise make a cycle
        now = time.monotonic()
        if now < self._check_at:
            return
        last_key_at = self._active_at(now)
        if warning := self.clock.check(now, last_key_at):
            self._display.warn(warning)
            self._alert()
        # In a crowd, the minutes of a caller who is playing can wait for their next page.
        if not (self._hall.meter.busy and now - last_key_at < _PLAYING):
            self._display.touch()
        self._check_at = self.clock.next_check(now, last_key_at)
        self.close()
        # A little late, as a timer may otherwise fire just before its moment.
        delay = self._check_at - now + 0.02
        self._timer = asyncio.get_running_loop().call_later(delay, self._console.wake)


class _Announced(NamedTuple):
    line: str
    seconds: float  # for which it stays, even once a key has been pressed
    address: str  # of a table that it leads to
    since: float = 0.0


class Announcements:
    """Lines over the page, such as the sysop's. They take no key, and leave the prompt be."""

    def __init__(self, console: Console, display: Display) -> None:
        self._console = console
        self._display = display
        self.address = ""  # the latest that one has led to, while that holds
        self._new: list[_Announced] = []
        self._shown: list[_Announced] = []

    def add(self, line: str, *, until_key: bool = False, address: str = "") -> None:
        self.address = address or self.address
        self._new.append(_Announced(line, 0 if until_key else _TIME_TO_READ, address))
        self._console.wake()

    def take_back(self, line: str) -> None:
        """It is no longer true."""
        self._new = [each for each in self._new if each.line != line]
        self._keep([each for each in self._shown if each.line != line])
        self._console.wake()

    def drop_address(self, address: str) -> None:
        """The caller has gone there, or no longer can."""
        self.address = "" if self.address == address else self.address
        for each in (*self._new, *self._shown):
            if each.address == address:
                self.take_back(each.line)

    def refresh(self) -> None:
        """Call this only where the page may be painted."""
        if self._new:
            self._show_new()
        elif self._shown:
            self._keep([each for each in self._shown if not self._is_read(each)])

    def _show_new(self) -> None:
        new, self._new = self._new, []
        self._keep(self._shown + [each._replace(since=time.monotonic()) for each in new])
        self._display.paint()
        if self._console.profile.plain:  # where a line that has been said stays
            self._keep([])
            self._display.paint()
        else:
            asyncio.get_running_loop().call_later(_TIME_TO_READ + 0.1, self._console.wake)

    def _is_read(self, shown: _Announced) -> bool:
        """One who is away from the keyboard finds it there when they return."""
        has_typed = self._console.keyboard.last_typed_at > shown.since
        return has_typed and time.monotonic() - shown.since >= shown.seconds

    def _keep(self, shown: list[_Announced]) -> None:
        if shown != self._shown:
            self._shown = shown
            self._display.pin({each.line: each.address for each in shown})


@contextmanager
def alongside(work: Coroutine[Any, Any, None]) -> Iterator[None]:
    """It runs until the block is left."""
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        task.cancel()
