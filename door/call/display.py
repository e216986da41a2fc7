"""What one caller's screen holds. It is painted only when they have nothing more typed ahead."""

from collections.abc import Callable

from door.call.addresses import Addresses
from door.call.places import Places, Shown
from door.ui.console import Console
from door.ui.glyphs import width_of
from door.ui.page import Page, Scene
from door.ui.parts.part import Part
from door.ui.parts.stage import MESSAGE_WIDTH, Banner, Message
from door.ui.prompt import Prompt

Staging = Callable[[Scene], list[Part]]  # a scene's parts, with those that surround every scene


class Display:
    def __init__(
        self, console: Console, places: Places, addresses: Addresses, staged: Staging
    ) -> None:
        self._addresses = addresses
        self.extra: Callable[[], list[Part]] | None = None  # gives parts to add to every page
        self._console = console
        self._places = places
        self._staged = staged
        self._message: Message | None = None
        self._pinned: dict[str, str] = {}
        self._stale = False  # the page
        self._retyped = False  # or only the text at its prompt

    def show(self, scene: Shown) -> None:
        """Another scene for the same place."""
        place = self._places.top
        place.shown, place.prompt, place.typed, self._stale = scene, None, "", True

    def touch(self) -> None:
        self._stale = True

    def ask(self, prompt: Prompt) -> None:
        place = self._places.top
        place.prompt, place.typed, self._stale = prompt, "", True

    def type(self, text: str) -> None:
        self._places.top.typed, self._retyped = text, True

    def answered(self) -> None:
        """The prompt has its answer, so it and the message that went with it are done."""
        if self._console.profile.plain:
            self.paint()
        self.withdraw()

    def withdraw(self, *, keeps_message: bool = False) -> None:
        """The prompt is no longer asked."""
        self._console.answered()
        place = self._places.top
        place.prompt, place.typed, self._stale = None, "", True
        if not keeps_message:
            self._message = None

    def say(self, line: str) -> None:
        """Add to the message, as far as there is room; plain mode gets every line."""
        before = self._message
        joined = f"{before.text} {line}" if before and not before.is_warning else line
        self._tell(
            line, Message(joined if len(joined) <= MESSAGE_WIDTH else line, is_warning=False)
        )

    def announce(self, line: str) -> None:
        self._tell(line, Message(line, is_warning=False))

    def warn(self, line: str) -> None:
        self._tell(line, Message(line, is_warning=True))

    def pin(self, lines: dict[str, str]) -> None:
        """Keep these over every page, until others are pinned. Each may have an address."""
        self._pinned, self._stale = lines, True

    def is_showing(self, line: str) -> bool:
        shown = self._message.text if self._message else ""
        return line in shown and width_of(shown, self._console.profile.charset) <= MESSAGE_WIDTH

    def hush(self) -> None:
        self._message, self._stale = None, True

    def paint(self) -> None:
        place = self._places.top
        if self._stale:
            scene = place.scene()
            parts = self._staged(scene) + (self.extra() if self.extra else [])
            if self._pinned:
                lines, links = tuple(self._pinned), tuple(self._pinned.values())
                parts.append(Banner(lines, place.name == "menu", links))
            if self._message:
                parts.append(self._message)
            address = self._addresses.here
            self._console.show(
                Page(scene.title, scene.felt, parts, place.prompt, place.typed, address)
            )
        elif self._retyped:
            self._console.retype(place.typed)
        self._stale = self._retyped = False
        self._console.flush()

    def redraw(self) -> None:
        self._console.forget_page()
        self._stale = True

    def _tell(self, line: str, message: Message) -> None:
        self._console.tell(line)
        self._message, self._stale = message, True
