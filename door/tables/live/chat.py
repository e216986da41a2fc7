"""Talk at a live table. A line stays until its reader has pressed a key.

Of the watchers' lines only the latest does, so that a crowd cannot cover the table.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from door.base.text import shortened, tidy
from door.call.answering import LONGEST_REMARK
from door.call.asking import Actions, ask, forgiving
from door.call.call import Call
from door.call.exits import Remark
from door.call.places import Action
from door.core.play.chat import Said
from door.tables.live.waiting_room import may_sit
from door.tables.seats import SHORT_NAME
from door.ui.colours import GREY, LIME, TEAL, WHITE
from door.ui.drawing.boxes import INNER_WIDTH, LEFT, TOP
from door.ui.glyphs import wrapped
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Notes
from door.ui.prompt import SEND, Choice, Prompt

_SAY = Prompt(
    "Say:",
    (SEND, Choice("/chat", "mute or unmute", "note"), Choice("Watchers", "can read it", "note")),
    entry="text",
    escape="",
    longest=LONGEST_REMARK,
)
_SAY_IT = (
    Choice(ENTER, "say it", id="say"),
    Choice("y", "", "word", id="say"),
    Choice("n", "", "word"),
    Choice(ESCAPE, "no"),
)
_QUOTED = 40  # characters of a line that is offered
_ROWS_WHILE_TYPING, _MOST_ROWS = 6, 15
_BESIDE_SEATS = 56  # columns
_TIME_TO_READ = 5  # seconds


class Talk(Protocol):
    """A party's chat, from a seat or as a watcher."""

    @property
    def may_chat(self) -> bool: ...

    async def chat(self) -> list[Said]: ...

    async def say(self, text: str) -> None: ...


class Chat:
    def __init__(
        self,
        call: Call,
        table: Talk,
        on_news: Action,
        earlier: "Chat | None",
        *,
        watches: bool = False,
        among_friends: bool = False,
    ) -> None:
        """`on_news` keeps the table and its talk up to date while a line is being written.

        What was read at the party's `earlier` round is not news again.
        """
        self._call = call
        self._table = table
        self._on_news = on_news
        self._watches = watches
        # Such a reader may press no key for minutes, and must still see whose turn it is.
        self._is_brief = watches or among_friends
        self._width = _BESIDE_SEATS if self._is_brief else INNER_WIDTH
        self._lines: list[Said] = earlier._lines if earlier else []
        self._unread: list[Said] = []
        self._unread_since = 0.0  # the key that the caller had last pressed when they came
        self._unread_at = 0.0

    def actions(self, *, is_waiting: bool = False) -> Actions:
        """For one who is waiting it has a button of its own, as there is little else to do."""
        return (
            {Choice('"', "chat", weight="peer" if is_waiting else ""): self.talk}
            if self._table.may_chat
            else {}
        )

    async def catch_up(self) -> None:
        """On sitting down, what is new is what was said since the caller last spoke."""
        known, self._lines = self._lines, await self._table.chat()
        spoke = max((line.id for line in self._lines if line.is_mine), default=0)
        seen = known[-1].id if known else spoke
        fresh = [line for line in self._lines if line.id > seen and not line.is_mine]
        if fresh and self._call.options.chosen.chat:
            self._unread = self._worth_keeping(self._still_unread() + fresh)
            self._unread_since = self._call.console.keyboard.taken_at
            self._unread_at = time.monotonic()
            for line in fresh:
                self._call.display.say(self._told(line))

    def move_on(self) -> None:
        """Where talk is kept brief, the next move clears what there has been time to read."""
        if self._is_brief and time.monotonic() - self._unread_at >= _TIME_TO_READ:
            self._unread = []

    async def talk(self, draft: str = "") -> None:
        """A line that is refused stays, to be mended."""
        if not await self._has_name():
            return
        with self._in_chat():
            while draft := tidy(await ask(self._call, _SAY, draft=draft)):
                if await self._send(draft):
                    break

    async def offer(self, line: str) -> None:
        """For a line that is no move. Another line goes on to the table, as after a slip."""
        call, line = self._call, tidy(line)
        if not (self._table.may_chat and line):
            call.display.warn("That is no move, and there is no chat here.")
            return
        label = f'Say "{shortened(line, _QUOTED)}"?'
        label = label if self._watches else f"That is no move. {label}"
        try:
            with call.aside("question"):
                pressed = await ask(call, Prompt(label, _SAY_IT, table="company"))
        except Remark as other:
            # In a browser, figures hold dice, and must not be read as dice to roll.
            if call.console.is_terminal or not str(other)[0].isdigit():
                call.console.keyboard.put_first(*str(other), ENTER)
            return
        if pressed == "say" and await self._has_name() and not await self._send(line):
            await self.talk(line)

    async def _has_name(self) -> bool:
        """A guest is asked for one, as before a seat that costs nothing."""
        return await may_sit(self._call, 0, self._call.addresses.here)

    def _worth_keeping(self, unread: list[Said]) -> list[Said]:
        last = max((line.id for line in unread if line.by_watcher), default=0)
        kept = [line for line in unread if not line.by_watcher or line.id == last]
        return kept[-2:] if self._is_brief else kept

    @contextmanager
    def _in_chat(self) -> Iterator[None]:
        try:
            with self._call.addresses.at("#chat"), self._call.aside("chat", on_news=self._on_news):
                yield
        finally:
            self._call.waiter.hear_news()  # a move may have come with the news that we took

    def parts(self, top: int = TOP) -> list[Part]:
        """A panel over the table, while typing or while the message row cannot show it all."""
        unread = self._still_unread()
        if "chat" in self._call.places:
            shown = [line for line in self._lines if line.is_mine or self._call.options.chosen.chat]
            rows = self._rows(shown)[-max(_ROWS_WHILE_TYPING, len(self._rows(unread))) :]
        elif all(self._call.display.is_showing(self._told(line)) for line in unread):
            return []
        else:
            shown, rows = unread, self._rows(unread)
        room = _MOST_ROWS - (top - TOP)
        rows = rows[-room:]
        if not rows:
            return []
        whole = tuple(((self._told(line), _colour(line)),) for line in shown[-len(rows) :])
        return [
            Panel((LEFT, top), (self._width, len(rows) + 2), edge=LIME, region="news"),
            Notes((LEFT + 2, top + 1), "", tuple((row,) for row in rows), entries=whole),
        ]

    async def _send(self, text: str) -> bool:
        call = self._call
        with forgiving(call):
            await self._table.say(text)
            call.hall.notifications.hurry()
            call.display.announce(f"You say: {text}")
            return True
        return False

    def _still_unread(self) -> list[Said]:
        is_typing = "chat" in self._call.places
        has_moved_on = self._call.console.keyboard.taken_at != self._unread_since and not is_typing
        return [] if has_moved_on or not self._call.options.chosen.chat else self._unread

    def _rows(self, lines: list[Said]) -> list[tuple[str, int]]:
        charset = self._call.console.profile.charset
        return [
            (row, _colour(line))
            for line in lines
            for row in wrapped(self._told(line), self._width - 4, charset)
        ]

    def _told(self, line: Said) -> str:
        if line.is_mine:
            return f"You say: {line.text}"
        name = self._call.fit_name(line.name, SHORT_NAME)
        return f"{'Watcher ' if line.by_watcher else ''}{name} says: {line.text}"


def _colour(line: Said) -> int:
    return GREY if line.is_mine else TEAL if line.by_watcher else WHITE
