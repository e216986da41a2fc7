"""What one caller's screen holds. It is painted only when they have nothing more typed ahead."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from door.screens import stage
from door.screens.stage import Scene
from door.ui.canvas import BLACK, PINK, WHITE
from door.ui.console import Console
from door.ui.widgets import Page, Prompt, Widget

Chrome = Callable[[Scene], list[Widget]]


class Display:
    def __init__(self, console: Console, chrome: Chrome) -> None:
        self._console = console
        self._chrome = chrome
        self._scene: Callable[[], Scene] = lambda: Scene("", BLACK, (), framed=False)
        self._prompt: Prompt | None = None
        self.typed = ""
        self._message, self._colour = "", WHITE
        self._stale = False  # the page
        self._retyped = False  # or only the text at its prompt

    def set_scene(self, scene: Callable[[], Scene]) -> None:
        """A function, so that a scene which is never painted is never built."""
        self._scene, self._prompt, self.typed, self._stale = scene, None, "", True

    def touch(self) -> None:
        self._stale = True

    def ask(self, prompt: Prompt) -> None:
        self._prompt, self.typed, self._stale = prompt, "", True

    def type(self, text: str) -> None:
        self.typed, self._retyped = text, True

    def answered(self) -> None:
        """The prompt has its answer, so it and the message that went with it are done."""
        if self._console.profile.plain:
            self.paint()
            self._console.answered()
        self._prompt, self.typed, self._message, self._stale = None, "", "", True

    def say(self, line: str) -> None:
        """Add to the message, as far as there is room; plain mode gets every line."""
        joined = f"{self._message} {line}".lstrip()
        fits = self._colour == WHITE and len(joined) <= stage.MESSAGE_WIDTH
        self._tell(line, joined if fits else line, WHITE)

    def announce(self, line: str) -> None:
        self._tell(line, line, WHITE)

    def warn(self, line: str) -> None:
        self._tell(line, line, PINK)

    def hush(self) -> None:
        self._message, self._stale = "", True

    def paint(self) -> None:
        if self._stale:
            scene = self._scene()
            widgets = self._chrome(scene)
            if self._message:
                widgets.append(stage.message(self._message, self._colour))
            self._console.show(Page(scene.title, scene.felt, widgets, self._prompt, self.typed))
        elif self._retyped:
            self._console.retype(self.typed)
        self._stale = self._retyped = False
        self._console.flush()

    def redraw(self) -> None:
        self._console.forget_page()
        self._stale = True

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Show something else for a while, and then put the scene and its prompt back."""
        before = (self._scene, self._prompt, self.typed)
        try:
            yield
        finally:
            self._scene, self._prompt, self.typed = before
            self._stale = True

    def _tell(self, line: str, message: str, colour: int) -> None:
        self._console.tell(line)
        self._message, self._colour, self._stale = message, colour, True
