"""What a call needs of whatever its caller is sitting at: a terminal, or a browser."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from door.ui.input.keyboard import Keyboard
from door.ui.page import Page
from door.ui.profile import Profile, TerminalOptions
from door.ui.sound import Tune

LINGER_SECONDS = 3.0
_SECONDS_TO_ANSWER = 2.0


class HungUp(Exception):
    pass


class Console(ABC):
    is_terminal: bool  # only then is there a character set, or plain text, to choose
    profile: Profile

    def __init__(self) -> None:
        self.keyboard = Keyboard(time.monotonic)
        self.options = TerminalOptions()
        self.gone = False
        self.is_taken_over = False  # its player has called again, so it must keep nothing of theirs
        self._has_answered = False
        self._on_hang_up: Callable[[], None] | None = None
        self._waiter: asyncio.Future[None] | None = None

    # Waiting.

    async def wait(self, seconds: float | None = None) -> None:
        """Until something arrives, `wake` is called, or the time is up."""
        if self.gone:
            raise HungUp
        loop = asyncio.get_running_loop()
        self._waiter = loop.create_future()
        timer = None if seconds is None else loop.call_later(seconds, self.wake)
        try:
            await self._waiter
        finally:
            if timer:
                timer.cancel()

    async def linger(self) -> None:
        """Hold the last words until a new key, as a board wipes them once it has its caller."""
        typed_at, until = self.keyboard.last_typed_at, time.monotonic() + LINGER_SECONDS
        with suppress(HungUp):
            while self.keyboard.last_typed_at == typed_at and time.monotonic() < until:
                await self.wait(until - time.monotonic())

    async def is_there(self) -> bool:
        """A line can die without a word, and behind a board or a proxy nothing else would tell."""
        self._has_answered = False
        self._ask_for_a_sign()
        await asyncio.sleep(_SECONDS_TO_ANSWER)
        return self._has_answered

    def heard(self) -> None:
        """Something has come from the caller's end, whatever it is."""
        self._has_answered = True

    @abstractmethod
    def _ask_for_a_sign(self) -> None:
        """Send what the other end answers by itself, unseen, if there is such a thing."""

    def wake(self) -> None:
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def hung_up(self) -> None:
        self.gone = True
        if self._on_hang_up:
            self._on_hang_up()
        self.wake()

    @contextmanager
    def on_hang_up(self, act: Callable[[], None] | None) -> Iterator[None]:
        self._on_hang_up = act
        try:
            yield
        finally:
            self._on_hang_up = None

    # What the caller has.

    @property
    def terminal(self) -> str:
        """The kind of terminal, under which its options are saved."""
        return ""

    @property
    def echoes(self) -> bool:
        """Whether the client shows what is typed by itself, and sends whole lines."""
        return False

    @property
    def shows_secrets(self) -> bool:
        """Whether this client would show a password as it is typed, whatever we do."""
        return False

    @property
    @abstractmethod
    def behind(self) -> bool:
        """Whether output is going too slowly for animation."""

    @abstractmethod
    def use_options(self, options: TerminalOptions) -> None: ...

    # Showing.

    @abstractmethod
    async def greet(self, line: str) -> None:
        """Get ready for the first page."""

    @abstractmethod
    def show(self, page: Page) -> None: ...

    @abstractmethod
    def forget_page(self) -> None:
        """The next page will be sent whole."""

    @abstractmethod
    def retype(self, typed: str) -> None: ...

    @abstractmethod
    def tell(self, line: str) -> None: ...

    def note_turns(self, count: int) -> None:
        """At so many tables another caller is waiting. Only a browser has a tab to show it on."""
        return

    @abstractmethod
    def answered(self) -> None:
        """The prompt that was last shown has its answer, or needs none any more."""

    @abstractmethod
    def play(self, tune: Tune, pitch: int) -> None: ...

    @abstractmethod
    def flush(self) -> None:
        """A page, its news and its tune go together."""

    @abstractmethod
    def leave(self, last_words: str) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...
