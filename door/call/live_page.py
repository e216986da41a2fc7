"""A page that keeps up with the hall while its prompt waits, and lists that are paged."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import AskAgain
from door.ui.page import Scene
from door.ui.prompt import TO_MENU, Choice, Prompt

T = TypeVar("T")
LEAVE_KEY = "q"


def room_prompt(
    label: str, *offered: Choice, back: str | None = None, explained: str = ""
) -> Prompt:
    """For a page where no key costs anything. `back` is where leaving leads, if not the menu."""
    offered = (*offered, TO_MENU if back is None else Choice(LEAVE_KEY, back))
    return Prompt(label, offered, explained=explained, escape=LEAVE_KEY)


class LivePage:
    place: str

    def __init__(self, call: Call) -> None:
        self.call = call

    async def look(self, *, is_news: bool) -> None:
        """Read what the page shows: on coming to it, and whenever there is news."""
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def prompt(self) -> Prompt:
        raise NotImplementedError

    async def go_to(self, pressed: str) -> None:
        raise NotImplementedError

    def listening(self) -> AbstractContextManager[None]:
        """Meanwhile the caller hears of what the page shows."""
        return self.call.player.in_lobby()

    async def visit(self, first: str = "") -> None:
        """`first` is a choice to make at once, for the address of a page within this one."""
        if first:
            await self.look(is_news=False)
            with forgiving(self.call):
                await self.go_to(first)
        while (pressed := await self.choose()) != LEAVE_KEY:
            with forgiving(self.call):
                await self.go_to(pressed)

    async def choose(self) -> str:
        call = self.call
        with self.listening():
            await self.look(is_news=False)
            with call.at(self.place, self.scene, on_news=self._hear):
                while True:
                    with forgiving(call):
                        return await ask(call, self.prompt())

    async def keep_up(self) -> None:
        """Also for a question on top of the page, which news must not interrupt."""
        await self.look(is_news=True)
        self.call.display.touch()

    async def _hear(self) -> None:
        before = self.prompt()
        await self.keep_up()
        if self.prompt() != before:
            raise AskAgain


class Pager:
    """A page of a list that may grow or shrink meanwhile. After the last page comes the first."""

    def __init__(self) -> None:
        self.start = 0

    def keyed(self, items: Sequence[T], keys: str) -> dict[str, T]:
        """This page's items, by the keys that pick them."""
        return dict(zip(keys, self.page(items, len(keys)), strict=False))

    def page(self, items: Sequence[T], size: int) -> Sequence[T]:
        if self.start >= len(items):
            self.start = 0
        return items[self.start : self.start + size]

    def turn(self, by: int) -> None:
        self.start = max(0, self.start + by)
