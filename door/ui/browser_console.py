"""A caller's browser: pages go to it as JSON, and keys come back, tapped or typed.

A tap names the turn of the page that it was made on. The turn moves on with every answer and every
new question, so a second tap, or a tap on a page that is out of date, finds that its turn is over.
"""

import secrets
import time
from collections import deque
from typing import Any, Protocol

from msgspec import Struct

from door.ui import sound
from door.ui.cells import WIDTH
from door.ui.console import Console
from door.ui.input.keys import KeyDecoder
from door.ui.page import Page
from door.ui.presenters.html import present
from door.ui.profile import Profile, TerminalOptions
from door.ui.prompt import Prompt

_BEHIND = 16384  # unsent bytes at which a socket is too slow for animation
_FIRST_TURNS = 2**48  # far enough apart never to meet, and exact in JavaScript
_SKIP = " "  # which ends an animation, and is not kept as typed ahead

Message = dict[str, Any]


class Keys(Struct, frozen=True, tag="keys"):
    keys: str  # as a terminal would send them
    turn: int | None = None  # None: from a real keyboard, which may type ahead


class PageSocket(Protocol):
    @property
    def unsent(self) -> int: ...

    def send(self, message: Message) -> None:
        """Never blocks or raises."""

    async def end(self, last_words: str) -> None: ...


class BrowserConsole(Console):
    is_terminal = False
    profile = Profile(plain=False, charset="utf-8", mono=False, width=WIDTH, music="bell")

    def __init__(self, socket: PageSocket) -> None:
        super().__init__()
        self._socket = socket
        self._turn = secrets.randbelow(_FIRST_TURNS)
        self._title = ""
        self._prompt: Prompt | None = None  # of this turn
        self._page: Message | None = None
        self._held: deque[tuple[Keys, float]] = deque()  # taps, and whatever came behind them
        self._owes_reply = False
        self._unsent: list[Message] = []
        self._last_words = ""

    # The page's side.

    def received(self, keys: Keys) -> None:
        if self.gone:
            return
        self.heard()
        if keys.turn is None and not self._held:
            self._type(keys.keys, time.monotonic())
        else:
            self._held.append((keys, time.monotonic()))
        self.wake()

    # The hall's side.

    async def wait(self, seconds: float | None = None) -> None:
        """A tap is judged only here, once all the keys before it have had their effect."""
        if self._owes_reply:
            self._reply()
        if self._held and not (self.keyboard or self.gone):
            self._take(*self._held.popleft())
            seconds = 0
        if not self.keyboard:
            await super().wait(seconds)

    @property
    def behind(self) -> bool:
        return self._socket.unsent > _BEHIND

    def _ask_for_a_sign(self) -> None:
        self._socket.send({"type": "are-you-there"})

    def use_options(self, options: TerminalOptions) -> None:
        """A browser has none."""

    async def greet(self, line: str) -> None:
        """A browser has nothing to be asked."""

    def show(self, page: Page) -> None:
        if (page.title, page.prompt) != (self._title, self._prompt):
            self._turn += 1
        self._title, self._prompt, self._page = page.title, page.prompt, present(page)
        self._send_page()

    def forget_page(self) -> None:
        """Every page is sent whole."""

    def retype(self, typed: str) -> None:
        if self._page:
            self._page = {**self._page, "typed": typed}
        self._owes_reply = False
        self._unsent.append({"type": "typed", "turn": self._turn, "typed": typed})

    def tell(self, line: str) -> None:
        self._unsent.append({"type": "tell", "line": line})

    def answered(self) -> None:
        self._turn, self._prompt = self._turn + 1, None

    def play(self, tune: sound.Tune, pitch: int) -> None:
        notes = sound.frequencies(tune, pitch)
        self._unsent.append({"type": "sound", "tune": tune, "notes": notes})

    def flush(self) -> None:
        for message in self._unsent:
            self._socket.send(message)
        self._unsent.clear()

    def leave(self, last_words: str) -> None:
        self._last_words = last_words
        self.flush()

    async def close(self) -> None:
        await self._socket.end(self._last_words)

    def _take(self, keys: Keys, at: float) -> None:
        if keys.turn is None:
            self._type(keys.keys, at)
            return
        self._owes_reply = True
        if keys.turn == self._turn:
            self.keyboard.reset()
            self._type(keys.keys if self._prompt else _SKIP, at)

    def _type(self, keys: str, at: float) -> None:
        decoder = KeyDecoder()
        decoder.use_charset("utf-8")
        for key in (*decoder.feed(keys.encode(), at), *decoder.pause()):
            if isinstance(key, str):
                self.keyboard.add(key, at)

    def _reply(self) -> None:
        """A tap that changed nothing gets the page as it stands. An animation ends in one."""
        if self._prompt:
            self._send_page()
            self.flush()

    def _send_page(self) -> None:
        self._owes_reply = False
        self._unsent.append({"type": "page", "turn": self._turn, "page": self._page})
