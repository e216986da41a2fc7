"""The pieces of one call, each of which owns its own state."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from door.base.errors import StoreFailure
from door.base.text import NAME_IN_A_LINE, short_name
from door.base.ticket import Ticket
from door.call.addresses import ON_TOP, Addresses
from door.call.display import Display
from door.call.exits import GoTo
from door.call.options import Options
from door.call.places import Action, Place, Places, Shown
from door.call.talk.talker import Talker
from door.call.waiting import Waiter
from door.core.hall.hall import Hall
from door.core.hall.player import Player
from door.ui.console import Console
from door.ui.input.actions import DRAFT, Act, Control, Go
from door.ui.input.keys import COMMAND, ENTER
from door.ui.page import Scene
from door.ui.parts.part import Part
from door.ui.parts.stage import Controls, Frame, Status
from door.ui.prompt import Choice, key_name

if TYPE_CHECKING:
    from door.core.sign_in.sessions import Session

Obey = Callable[["Call", str], Awaitable[bool]]  # carries out a key if it is one of the controls


class Call:
    def __init__(
        self, hall: Hall, console: Console, ticket: Ticket, obey: Obey, session: "Session | None"
    ) -> None:
        self.hall = hall
        self.ticket = ticket
        self.session = session  # a browser's
        self.console = console
        self.places = Places()
        self.addresses = Addresses()
        self.display = Display(console, self.places, self.addresses, self._staged)
        self.options = Options(console, self.display.touch)
        self.waiter = Waiter(
            hall, console, self.display, self.places, lambda: self.options.play("alert")
        )
        self.talker = Talker()
        self.errands = Errands()
        self._obey = obey
        self._player: Player | None = None

    @property
    def is_signed_in(self) -> bool:
        return self._player is not None

    @property
    def player(self) -> Player:
        assert self._player is not None
        return self._player

    @property
    def may_sign_up(self) -> bool:
        return self.player.is_guest and self.hall.orders.switches.sign_ups

    @property
    def animates(self) -> bool:
        still = self.console.profile.plain or self.hall.meter.busy
        return bool(self.options.chosen.delay) and not still

    def sign_in(self, player: Player) -> None:
        if self._player:
            self._player.leave_for_another()
        self._player = player
        player.fit_name = self.fit_name
        self.talker.start = player.call.call
        player.listen(self.waiter.hear_news, self.waiter.end, self.console.is_there)
        if self.session:
            player.on_own_news.append(self._count_turns)
            self._count_turns()
        self.options.take_up(player.arrival.prefs, player.save_options)
        self.waiter.clock.signed_in()
        self.waiter.limit_time(player.seconds_left_today())

    async def stay_signed_in(self) -> None:
        """The caller has just proved who they are, or chosen a password, at a prompt."""
        if self.session:
            await self.session.renew(self.player)

    def close(self) -> None:
        self.errands.close()
        self.waiter.close()
        self.options.flush()
        if self._player:
            self._player.leave()
        # Its pieces refer back to it, and a crowded server cannot stop to look for such cycles.
        vars(self).clear()

    async def press(self, until: float | None = None, *, slash: bool = True) -> str | Act:
        """The next that is not one of the controls, or "" once the clock has reached `until`."""
        while True:
            press = await self.waiter.press(until)
            if isinstance(press, Go):
                await self._go(press.name)
            elif isinstance(press, Control):
                await self._obey(self, COMMAND + press.name)
            elif isinstance(press, Act) or not await self._is_control(press, slash):
                return press

    async def key(self, seconds: float) -> str:
        """For a screen that goes on by itself: a key, an action's name, or "" after `seconds`."""
        until = time.monotonic() + seconds
        while isinstance(press := await self.press(until), Act):
            if press.action != DRAFT:
                return press.action
        return press

    async def _go(self, address: str) -> None:
        """An address such as "#help" opens over this screen. Any other leaves it."""
        under, _, on_top = address.partition("#")
        if under == self.addresses.here:
            if on_top in ON_TOP:
                await self._obey(self, COMMAND + on_top)
        elif self.is_signed_in and address != self.addresses.here:
            raise GoTo(address)

    def _count_turns(self) -> None:
        async def count() -> None:
            with suppress(StoreFailure):
                self.console.note_turns(await self.player.turns())

        self.errands.start("turns", count)

    async def _is_control(self, key: str, slash: bool) -> bool:
        may_be = (len(key) > 1 and key != ENTER) or (slash and key == COMMAND)
        return may_be and await self._obey(self, key)

    @contextmanager
    def at(
        self, name: str, scene: Shown, *, game: str | None = None, on_news: Action | None = None
    ) -> Iterator[None]:
        """Go to another place for a while."""
        self.display.touch()
        try:
            with self.places.enter(Place(name, scene, game, on_news)):
                yield
        finally:
            self.display.touch()

    def aside(self, name: str, on_news: Action | None = None) -> AbstractContextManager[None]:
        """A question or a page on top of this place. The news that it wanted waits."""
        here = self.places.top
        return self.at(name, here.shown, game=here.game, on_news=on_news)

    def fit_name(self, name: str, width: int = NAME_IN_A_LINE) -> str:
        """A browser wraps its lines, and so has room for any."""
        return short_name(name, width) if self.console.is_terminal else name

    def how_to(self, choice: Choice) -> str:
        """Such as "press R", or in a browser "choose Rematch"."""
        if self.console.is_terminal:
            return f"press {key_name(choice)}"
        return f"choose {(choice.touch_label or choice.does).capitalize()}"

    def status(self) -> Status:
        player = self._player
        return Status(
            name=player.name if player else "",
            hall=self.hall.config.hall.name,
            bankroll=player.bankroll if player else None,
            minutes=self.waiter.clock.minutes_left(time.monotonic()),
        )

    def _staged(self, scene: Scene) -> list[Part]:
        chosen, player = self.options.chosen, self._player
        has_border = self.console.is_terminal and not self.console.profile.mono
        in_demo, has_menu = "demo" in self.places, player is not None
        controls = _controls(chosen.sound, in_demo, has_border, has_menu, chosen.delay)
        if not scene.framed:
            return [*scene.parts, controls]
        return [Frame(scene.title, chosen.border), *scene.parts, self.status(), controls]


@lru_cache(maxsize=64)
def _controls(
    sound: bool, in_demo: bool, has_border: bool, has_menu: bool, delay: float
) -> Controls:
    """Each toggle names the state that it would switch to."""
    keys = {
        "F1": "Sound off" if sound else "Sound on",
        "F2": "Demo off" if in_demo else "Demo on",
        "F3": "Menu",
        "F5": "Help",
        "F7": "Quit",
        "F10": "Border",
        COMMAND: "More",
    }
    if not has_border:
        del keys["F10"]
    if not has_menu:
        del keys["F3"]
    return Controls(tuple(keys.items()), delay)


class Errands:
    """Work that goes on for a caller after they have left the screen that began it."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.stop(name)
        self._tasks[name] = asyncio.create_task(work())

    def stop(self, name: str) -> None:
        if task := self._tasks.pop(name, None):
            task.cancel()

    def close(self) -> None:
        for name in list(self._tasks):
            self.stop(name)
