"""The main hall: a table for each game, and the keys to everything else."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext

from door.base.errors import Refused
from door.call.addresses import NOTHING_THERE, ON_TOP, of_round
from door.call.asking import ask
from door.call.call import Call
from door.call.entries import Entry, collect_money, game_at, run_menu
from door.call.exits import AskAgain, GoTo, ToMenu
from door.features.main_hall.screens.scene import SIGN_UP, MainHall
from door.features.main_hall.service import arrive, noticeboard_of, standing_of
from door.screens.controls import ask_to_quit
from door.screens.instructions import show_instructions
from door.screens.sysop_art import read_art
from door.tables.against_house import play_house
from door.tables.games import games_by_key
from door.ui.input.actions import Control
from door.ui.parts.stage import MESSAGE_WIDTH
from door.ui.prompt import Choice, Prompt

_OPTIONS, _QUIT = Choice("o", "options", weight="control"), Choice("q", "quit", weight="control")
_HELP = Choice("h", "help", spare=True, weight="control"), Choice("?", "")


@run_menu.handler
async def _run(call: Call, address: str) -> None:
    """Returns only by an exception, such as Quit."""
    menu = await _menu_for(call)
    if (on_clock := call.player.arrival.on_clock) and not address.startswith("join/"):
        address = of_round(on_clock)
    # The news becomes a message wherever the menu's own might be missed: when the caller goes
    # elsewhere, under the sysop's art or a recovery code, or at the foot of a phone's page.
    has_art = call.hall.config.hall.menu_art and not call.console.profile.plain
    if address or has_art or call.display.extra or not call.console.is_terminal:
        await menu.tell_changes(in_full=bool(address or (has_art and call.console.is_terminal)))
    while True:
        wanted, address = address, ""
        if menu.player is not call.player:  # a guest has signed in
            menu = await _menu_for(call)
        try:
            await (menu.go_to(wanted) if wanted else menu.choose_and_go())
        except GoTo as going:
            call.display.hush()
            address = going.address
        except ToMenu:
            call.display.hush()
        except AskAgain:
            pass
        except Refused as refusal:
            call.display.warn(str(refusal))


async def _menu_for(call: Call) -> "_Menu":
    entries = await arrive(call.player)
    for entry in entries:
        await entry.follow(call)
    return _Menu(call, entries)


class _Menu:
    def __init__(self, call: Call, entries: list[Entry]) -> None:
        self.player = call.player
        self._call = call
        self._entries = entries
        self._hall = MainHall(call, entries)

    async def tell_changes(self, *, in_full: bool) -> None:
        """As a message, which any page shows. Unless `in_full`, the spotlight tells its part."""
        call = self._call
        self._hall.standing = await standing_of(call.player, self._entries)
        if changes := self._hall.untold_changes(in_full=in_full):
            if call.console.profile.plain:
                call.display.say(f"Since your last call: {' '.join(changes)}")
            else:
                call.display.say(_in_one_line(changes))

    async def go_to(self, address: str) -> None:
        call = self._call
        room, _, on_top = address.partition("#")
        path = room.split("/")
        pages = (Control(name) for name in dict.fromkeys(on_top.split("/")) if name in ON_TOP)
        call.console.keyboard.put_first(*pages)
        if game := game_at(path):
            await play_house(call, game)
        elif entry := next((each for each in self._entries if path[0] in each.addresses), None):
            with self._in_room(entry):
                await entry.open_at(call, path)
        elif room:
            raise Refused(NOTHING_THERE)

    async def choose_and_go(self) -> None:
        call = self._call
        if call.console.is_terminal:
            self._hall.art = await read_art(call, call.hall.config.hall.menu_art)
        await self._refresh()
        with call.at("menu", self._hall.scene, on_news=self._refresh), self._kept_live():
            pressed = await ask(call, self._prompt())
            if pressed == _QUIT.key:
                await ask_to_quit(call)
                return
        self._hall.visits += 1
        await self._go(pressed)

    async def _go(self, pressed: str) -> None:
        call = self._call
        if game := games_by_key().get(pressed):
            await play_house(call, game)
        elif entry := next((each for each in self._entries if each.key == pressed), None):
            with self._in_room(entry):
                await entry.open(call)
        elif pressed == SIGN_UP.key:
            from door.screens.account import offer_sign_up

            await offer_sign_up(call)
        elif pressed == _OPTIONS.key:
            from door.screens.options import change_options

            await change_options(call)
        else:
            await show_instructions(call)

    @contextmanager
    def _in_room(self, entry: Entry) -> Iterator[None]:
        address = next(iter(entry.addresses), "#room")
        with self.player.position.at(entry.room), self._call.addresses.at(address):
            yield

    def _kept_live(self) -> AbstractContextManager[None]:
        """Plain mode is not interrupted by every coming and going."""
        if self._call.console.profile.plain:
            return nullcontext()
        return noticeboard_of(self._call.hall).readers.including(self._redraw)

    def _redraw(self) -> None:
        if any(entry.is_stale() for entry in self._entries):
            self._call.waiter.hear_news()
        elif self._call.places.top.name == "menu":
            self._call.display.touch()
            self._call.console.wake()

    async def _refresh(self) -> None:
        call = self._call
        await noticeboard_of(call.hall).refresh()
        self._hall.standing = await standing_of(call.player, self._entries)
        self._hall.earning = await collect_money(call)
        call.display.touch()

    def _prompt(self) -> Prompt:
        """A key that is not offered still leads to its screen, which says why it is closed."""
        games, offers = games_by_key(), self._call.hall.config.offers
        tables = [
            Choice(key, "play", on="menu")
            for key, game in games.items()
            if offers(game) or game in self._hall.standing.open_games
        ]
        others = filter(None, (entry.choice() for entry in self._entries))
        explained = "".join([*games, *(entry.key for entry in self._entries if entry.sign())])
        explained += SIGN_UP.key if self.player.is_guest else ""
        sign_up = (SIGN_UP,) if self._call.may_sign_up else ()
        choices = (*tables, *others, *self._hall.in_legend(), *sign_up, _OPTIONS, *_HELP, _QUIT)
        return Prompt("Pick a game:", choices, explained=explained)


def _in_one_line(lines: Sequence[str]) -> str:
    """As many as fit, and how many do not."""
    for count in range(len(lines), 0, -1):
        rest = [f"({len(lines) - count} more at the menu.)"] if count < len(lines) else []
        if len(line := " ".join([*lines[:count], *rest])) <= MESSAGE_WIDTH:
            break
    return line
