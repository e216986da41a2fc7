"""One call as the screens see it: who it is, what they see, and the keys that they press."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from door.play.hall import Hall
from door.screens import stage
from door.screens.display import Display
from door.screens.exits import CallOver
from door.screens.prefs import Prefs
from door.screens.spill import HABIT, Spill
from door.screens.stage import Scene
from door.screens.timekeeper import Timekeeper
from door.store.accounts import players
from door.store.accounts.calls import ActiveCall
from door.store.signals import Signal
from door.ui.console import Console
from door.ui.input.keys import ENTER
from door.ui.sound import Tune
from door.ui.widgets import Widget

Action = Callable[[], Awaitable[None]]
Controls = Callable[["Visit", str], Awaitable[bool]]

_SAVE_PREFS_AFTER = 0.5  # so that a held key is one write
_PLAYING = 10  # seconds since the last key


class Visit:
    def __init__(self, hall: Hall, console: Console, controls: Controls) -> None:
        self.hall = hall
        self.config = hall.config
        self.console = console
        self.display = Display(console, self._chrome)
        self.clock = Timekeeper(hall.config)
        self.prefs = Prefs()
        self.store = hall.store  # a guest's is another
        self.caller: ActiveCall | None = None
        self.name = ""
        self.bankroll: int | None = None
        self.rounds = 0  # finished in this call
        self.net = 0  # from those rounds
        self.game: str | None = None  # the one that the instructions and the demo are about
        self.asides: list[str] = []  # the screens now open on top of another
        self.extras: dict[str, tuple[str, Action]] = {}  # keys that this screen adds to a prompt
        self.on_signal: Action | None = None
        self.key_at = self.previous_key_at = 0.0
        self.spill = Spill()
        self._controls = controls
        self.ending = ""
        self._signalled = False
        self._check_at = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self._saving: asyncio.TimerHandle | None = None

    @property
    def signed_in(self) -> ActiveCall:
        assert self.caller is not None
        return self.caller

    @property
    def is_guest(self) -> bool:
        return self.store is not self.hall.store

    @property
    def animates(self) -> bool:
        return bool(self.prefs.delay) and not (self.console.profile.plain or self.hall.load.busy)

    async def key(self, seconds: float | None = None, *, slash: bool = True) -> str:
        """The next key that is not one of the controls, or "" once `seconds` have passed."""
        console = self.console
        until = None if seconds is None else time.monotonic() + seconds
        while True:
            self._keep_time()
            if self._signalled and self.on_signal:
                self._signalled = False
                await self.on_signal()
            elif console.keys:
                if key := await self._take_key(slash):
                    return key
            elif until is not None and time.monotonic() >= until:
                return ""
            else:
                self.display.paint()
                await console.wait(None if until is None else max(0, until - time.monotonic()))

    async def frame(self, seconds: float) -> bool:
        """Show a frame of animation. False if it should stop: any key skips it."""
        console = self.console
        if console.keys or console.gone or self.ending:
            return False
        if not console.behind:
            self.display.paint()
        until = time.monotonic() + seconds
        while not (console.keys or console.gone or self.ending):
            if (left := until - time.monotonic()) <= 0:
                return True
            await console.wait(left)
        # Any other key is kept as typed ahead, but these two would answer a prompt unseen.
        if console.keys and console.keys[0][0] in (ENTER, " ") and "demo" not in self.asides:
            self._pop_key()
        return False

    def put_back(self, key: str) -> None:
        """Leave the key just read for the next prompt."""
        self.console.keys.appendleft((key, self.key_at))

    def play(self, tune: Tune) -> None:
        if self.prefs.sound:
            self.console.play(tune, self.prefs.pitch)

    @contextmanager
    def aside(self, name: str) -> Iterator[None]:
        """Another screen on top of this one. Signals wait until it closes."""
        before = (self.extras, self.on_signal, self.game)
        self.extras, self.on_signal = {}, None
        self.asides.append(name)
        try:
            with self.display.aside():
                yield
        finally:
            self.asides.pop()
            # One Enter too many would stand a hand, or roll the dice.
            self.spill.expect_enter(self.key_at, HABIT, held=True)
            self.extras, self.on_signal, self.game = before

    def hear(self, signal: Signal) -> None:
        if signal.ends_call is None:
            self._signalled = True
            self.console.wake()
        elif self.caller and signal.ends_call == self.caller.call:
            self.end(signal.reason or "This call has been ended.")

    def end(self, reason: str) -> None:
        self.ending = reason
        self.console.wake()

    def limit_time(self, seconds: float) -> None:
        self.clock.limit(seconds, time.monotonic())
        self._check_at = 0.0

    def prefs_changed(self) -> None:
        self.display.touch()
        if self.caller and not self._saving:
            self._saving = asyncio.get_running_loop().call_later(_SAVE_PREFS_AFTER, self._save)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._saving:
            self._saving.cancel()
            self._save()
        # These lead back here, and a cycle would keep the call in memory until a collection.
        del self.display, self.extras, self.on_signal

    def _save(self) -> None:
        self._saving = None
        self.prefs.remember(self.console.link.terminal, self.console.choices)
        self.store.write_and_forget(players.save_prefs, self.signed_in.player, self.prefs.dump())

    def _pop_key(self) -> str:
        key, at = self.console.keys.popleft()
        self.previous_key_at, self.key_at = self.key_at, at
        return key

    async def _take_key(self, slash: bool) -> str:
        key = self._pop_key()
        if self.console.keys:
            await asyncio.sleep(0)  # a long burst must not keep other callers waiting
        if self.clock.idle:
            self.clock.idle, self._check_at = False, 0.0
            self.display.hush()
        if self.spill.absorbs(key, self.key_at):
            return ""
        is_control = (len(key) > 1 and key != ENTER) or (slash and key == "/")
        return "" if is_control and await self._controls(self, key) else key

    def _keep_time(self) -> None:
        if self.ending:
            raise CallOver(self.ending)
        now = time.monotonic()
        if now < self._check_at:
            return
        if warning := self.clock.check(now, self.console.last_key_at):
            self.display.warn(warning)
            self.play("alert")
        # In a crowd, the minutes of a caller who is playing can wait for their next page.
        if not (self.hall.load.busy and now - self.console.last_key_at < _PLAYING):
            self.display.touch()
        self._check_at = self.clock.next_check(now, self.console.last_key_at)
        if self._timer:
            self._timer.cancel()
        # A little late, as a timer may otherwise fire just before its moment.
        delay = self._check_at - now + 0.02
        self._timer = asyncio.get_running_loop().call_later(delay, self.console.wake)

    def _chrome(self, scene: Scene) -> list[Widget]:
        prefs, mono = self.prefs, self.console.profile.mono
        legend = stage.legend(prefs.sound, "demo" in self.asides, mono, prefs.delay)
        if not scene.framed:
            return [*scene.widgets, legend]
        minutes = self.clock.minutes_left(time.monotonic())
        status = stage.status(self.config.hall.name, self.name, self.bankroll, minutes)
        return [stage.border(scene.title, prefs.border), *scene.widgets, *status, legend]
