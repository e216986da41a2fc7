"""Where a caller is. One place can open on top of another, which is as it was when that closes."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from door.ui.colours import BLACK
from door.ui.page import Scene
from door.ui.prompt import Prompt

Action = Callable[[], Awaitable[None]]
Shown = Scene | Callable[[], Scene]  # a function, if it changes: it is called at each painting


class Place(Struct):
    name: str
    shown: Shown
    game: str | None = None  # the one that the instructions and the demo are about
    on_news: Action | None = None  # without it, news waits for a place that wants it
    prompt: Prompt | None = None
    typed: str = ""
    unfinished: str = ""  # a line in company, whose prompt gave way to another

    def scene(self) -> Scene:
        return self.shown if isinstance(self.shown, Scene) else self.shown()


class Places:
    def __init__(self) -> None:
        self.top = Place("", Scene("", BLACK, (), framed=False))
        self._under: list[Place] = []

    def __contains__(self, name: str) -> bool:
        return any(place.name == name for place in (self.top, *self._under))

    @contextmanager
    def enter(self, place: Place) -> Iterator[None]:
        self._under.append(self.top)
        self.top = place
        try:
            yield
        finally:
            self.top = self._under.pop()
