"""Where a caller is. One place can open on top of another, which is as it was when that closes."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from msgspec import Struct

from door.ui.colours import BLACK
from door.ui.page import Scene
from door.ui.prompt import Prompt

Action = Callable[[], Awaitable[None]]
SceneMaker = Callable[[], Scene]  # so that a scene which is never painted is never built


class Place(Struct):
    name: str
    scene: SceneMaker
    game: str | None = None  # the one that the instructions and the demo are about
    on_news: Action | None = None  # without it, news waits for a place that wants it
    prompt: Prompt | None = None
    typed: str = ""


class Places:
    def __init__(self) -> None:
        self.top = Place("", fixed(Scene("", BLACK, (), framed=False)))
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


def fixed(scene: Scene) -> SceneMaker:
    return lambda: scene
