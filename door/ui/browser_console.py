"""A caller's browser: pages go to it as JSON, and actions come back.

An action names the turn of the page that it was chosen on. The turn moves on with every answer and
every new question, so one that is sent twice, or from a page that is out of date, does nothing.
"""

import secrets
import time
from typing import Any, Protocol

from msgspec import Struct

from door.ui import sound
from door.ui.cells import WIDTH
from door.ui.console import Console
from door.ui.input.actions import DRAFT, Act, Control, Go
from door.ui.input.keys import as_text
from door.ui.page import Page
from door.ui.presenters.html import present
from door.ui.profile import Profile, TerminalOptions
from door.ui.prompt import Prompt

_BEHIND = 16384  # unsent bytes at which a socket is too slow for animation
_FIRST_TURNS = 2**48  # far enough apart never to meet, and exact in JavaScript

Message = dict[str, Any]


class SentAct(Struct, frozen=True, tag="act"):
    action: str
    turn: int
    args: tuple[str, ...] = ()
    by_key: bool = False
    is_older: bool = False


class SentControl(Struct, frozen=True, tag="control"):
    name: str


class SentGo(Struct, frozen=True, tag="go"):
    address: str


Sent = SentAct | SentControl | SentGo


class PageSocket(Protocol):
    @property
    def unsent(self) -> int: ...

    def send(self, message: Message) -> None:
        """Never blocks or raises."""

    async def end(self, last_words: str) -> None: ...


class BrowserConsole(Console):
    is_terminal = False
    profile = Profile(plain=False, charset="utf-8", mono=False, width=WIDTH, music="bell")

    def __init__(self, socket: PageSocket, root: str) -> None:
        super().__init__()
        self._socket, self._root = socket, root
        self._turn = secrets.randbelow(_FIRST_TURNS)
        self.first_turn: int | None = None  # of its first page, by which both ends know this call
        self.last_taken: int | None = None  # the turn of the last action that came in time
        self._turns_waiting: int | None = None
        self._title = ""
        self._prompt: Prompt | None = None  # of this turn
        self._received = 0  # messages from the page, drafts apart
        self._obeyed = 0  # of those. It tells the page a reply from a screen already on its way
        self._unsent: list[Message] = []
        self._last_words = ""

    # The page's side.

    def received(self, sent: Sent) -> None:
        if self.gone:
            return
        self.heard()
        press = self._press(sent)
        if isinstance(press, Control) or press.action != DRAFT:
            self._received += 1
            self._turn += 1
        self.keyboard.add(press, time.monotonic())
        self.wake()

    def _press(self, sent: Sent) -> Act | Control:
        if isinstance(sent, SentGo):
            return Go(sent.address)
        if isinstance(sent, SentControl):
            return Control(sent.name)
        prompt = self._prompt if sent.turn == self._turn else None
        if prompt and sent.action != DRAFT:
            self.last_taken = sent.turn
        return Act(sent.action, as_text(" ".join(sent.args)), prompt, sent.by_key, sent.is_older)

    # The hall's side.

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
        if not self.keyboard:
            self._obeyed = self._received
        self._title, self._prompt = page.title, page.prompt
        self.first_turn = self.first_turn or self._turn
        turns = {"turn": self._turn, "obeyed": self._obeyed}
        self._unsent.append({"type": "page", **turns, "page": present(page, self._root)})

    def forget_page(self) -> None:
        """Every page is sent whole."""

    def retype(self, typed: str) -> None:
        """A line is the page's own until it is sent."""

    def tell(self, line: str) -> None:
        self._unsent.append({"type": "tell", "line": line})

    def note_turns(self, count: int) -> None:
        if count != self._turns_waiting:
            self._turns_waiting = count
            self._socket.send({"type": "turns", "count": count})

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
