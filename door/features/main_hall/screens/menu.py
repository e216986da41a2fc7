"""The main hall: a table for each game, and the keys to everything else."""

from contextlib import AbstractContextManager, nullcontext

from door.base.errors import Refused
from door.call.asking import ask
from door.call.call import Call
from door.call.exits import AskAgain, ToMenu
from door.core.hall.sysop_right import is_sysop
from door.features.bailout.screens import collect_way_back
from door.features.main_hall.screens.destinations import go_elsewhere, go_to_table
from door.features.main_hall.screens.greeting import Greeting, in_one_line
from door.features.main_hall.screens.rooms import rooms_of
from door.features.main_hall.screens.scene import MainHall
from door.features.main_hall.screens.tables import DAILY_KEY
from door.features.main_hall.service.noticeboard import noticeboard_of
from door.features.main_hall.service.since import since_last_call
from door.features.main_hall.service.standing import standing_of
from door.screens.controls import ask_to_quit
from door.screens.sysop_art import read_art
from door.tables.against_house import play_house
from door.tables.games import game_pages
from door.ui.parts.stage import MESSAGE_WIDTH
from door.ui.prompt import Choice, Prompt
from engine.daily import DAILY_GAME
from engine.games import GAMES

_MORE, _SYSOP, _WALL = "n", "!", "w"
_ALWAYS = (
    Choice("o", "options"),
    Choice("h", "help", spare=True),
    Choice("?", ""),
    Choice("q", "quit"),
)


async def run_menu(call: Call, first_game: str | None) -> None:
    """Returns only by an exception, such as Quit."""
    menu = await _Menu.on_arrival(call)
    first_table = call.session.table if call.session else first_game
    first_table = call.player.arrival.on_clock or first_table
    # The sysop's art may leave little room for the news, and a phone has to scroll to it.
    has_art = call.hall.config.hall.menu_art and not call.console.profile.plain
    if first_table or has_art or not call.console.is_terminal:
        await menu.tell_changes()
    while True:
        table, first_table = first_table, None
        if menu.player is not call.player:  # a guest has signed up
            menu = await _Menu.on_arrival(call)
        try:
            await (go_to_table(call, table) if table else menu.choose_and_go())
        except ToMenu:
            call.display.hush()
        except AskAgain:
            pass
        except Refused as refusal:
            call.display.warn(str(refusal))


class _Menu:
    def __init__(self, call: Call, greeting: Greeting) -> None:
        self.player = call.player
        self._call = call
        self._greeting = greeting
        self._hall = MainHall(call, greeting)
        self._pages = game_pages()
        self._page = 0
        self._day = ""
        self._is_sysop = False

    @classmethod
    async def on_arrival(cls, call: Call) -> "_Menu":
        return cls(call, Greeting(call.player, await since_last_call(call.player)))

    async def tell_changes(self) -> None:
        """As a message, which any page shows."""
        call = self._call
        if changes := self._greeting.untold_changes(await standing_of(call.player)):
            if call.console.profile.plain:
                call.display.say(f"Since your last call: {' '.join(changes)}")
            else:
                call.display.say(in_one_line(changes, MESSAGE_WIDTH))

    async def choose_and_go(self) -> None:
        call, games = self._call, self._pages[self._page]
        self._hall.games = games
        if call.console.is_terminal:
            self._hall.art = await read_art(call, call.hall.config.hall.menu_art)
        await self._refresh()
        with call.at("menu", self._hall.scene, on_news=self._refresh), self._kept_live():
            pressed = await ask(call, self._prompt())
            if pressed == "q":
                await ask_to_quit(call)
                return
        if pressed == _MORE:
            self._page = (self._page + 1) % len(self._pages)
            return
        self._greeting.leave_menu()
        try:
            if pressed in games:
                await play_house(call, games[pressed])
            else:
                await go_elsewhere(call, pressed)
        finally:
            if pressed == _WALL:
                self._greeting.wall_read()

    def _kept_live(self) -> AbstractContextManager[None]:
        """Plain mode is not interrupted by every coming and going."""
        if self._call.console.profile.plain:
            return nullcontext()
        return noticeboard_of(self._call.hall).read_by(self._redraw)

    def _redraw(self) -> None:
        if self._day != noticeboard_of(self._call.hall).notices.day:
            self._call.waiter.hear_news()  # a new Daily, and new puzzles
        elif self._call.places.top.name == "menu":
            self._call.display.touch()
            self._call.console.wake()

    async def _refresh(self) -> None:
        call = self._call
        await noticeboard_of(call.hall).refresh()
        self._day = noticeboard_of(call.hall).notices.day
        self._hall.standing = await standing_of(call.player)
        self._hall.way_back = await collect_way_back(call)
        self._is_sysop = await is_sysop(call.player)
        call.display.touch()

    def _prompt(self) -> Prompt:
        """A key that is not offered still goes to its place, which says why it cannot be played."""
        player, games, standing = self._call.player, self._hall.games, self._hall.standing
        offers = self._call.hall.config.offers
        offered = [
            Choice(key, "play", on="menu", also=(GAMES[game].title.lower(),))
            for key, game in games.items()
            if offers(game) or game in standing.open_games
        ]
        may_begin = offers(DAILY_GAME) and not (standing.daily or player.is_guest)
        if may_begin or standing.daily in ("open", "done"):
            offered.append(Choice(DAILY_KEY, "play", on="menu", also=("daily",)))
        if len(self._pages) > 1:
            offered.append(Choice(_MORE, "more"))
        rooms = rooms_of(player, standing, self._greeting)
        offered += [
            Choice(room.key, "", on="menu", also=(room.title.lower(), *room.also))
            for room in rooms
            if room.is_open
        ]
        if self._is_sysop:
            offered.append(Choice(_SYSOP, "sysop"))
        offered += [Choice("s", "scores"), Choice("r", "record"), *_ALWAYS]
        explained = "".join([*games, DAILY_KEY, *(room.key for room in rooms)])
        return Prompt("Pick a game:", tuple(offered), explained=explained, harmless=True)
