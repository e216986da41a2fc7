"""The main hall: a table for each game, and the keys to everything else."""

from functools import partial

from door.errors import Refused
from door.play.standing import Standing, standing_of
from door.play.sysop_right import is_sysop
from door.screens.call.asking import ask
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain, ToMenu
from door.screens.controls import ask_to_quit
from door.screens.games import game_pages, screen_for
from door.screens.main_hall.rooms import rooms_of
from door.screens.pages.destinations import go_elsewhere, go_to_table
from door.screens.table.against_house import play_house
from door.screens.table.broke import collect_way_back
from door.text import counted
from door.ui.canvas import WIDTH, Canvas
from door.ui.colours import BLACK, GREY, LIME, PURPLE, RED, WHITE, YELLOW
from door.ui.page import Scene
from door.ui.parts.lists import Menu, MenuEntry, Room
from door.ui.parts.part import Part, Scenery
from door.ui.parts.text import Plaque, Say, Text
from door.ui.prompt import Choice, Prompt
from door.ui.spans import Span, key, with_money
from engine.daily import DAILY_GAME
from engine.games import GAMES

_DAILY, _MORE, _SYSOP = "d", "n", "!"
_ALWAYS = (
    Choice("o", "options"),
    Choice("h", "help", spare=True),
    Choice("?", ""),
    Choice("q", "quit"),
)


async def run_menu(call: Call, first_game: str | None) -> None:
    """Returns only by an exception, such as Quit."""
    menu = _Menu(call)
    first_table = call.session.table if call.session else first_game
    while True:
        table, first_table = first_table, None
        try:
            await (go_to_table(call, table) if table else menu.choose_and_go())
        except ToMenu:
            call.display.hush()
        except AskAgain:
            pass
        except Refused as refusal:
            call.display.warn(str(refusal))


class _Menu:
    def __init__(self, call: Call) -> None:
        self._call = call
        self._pages = game_pages()
        self._page = 0
        self._standing: Standing
        self._is_sysop = False
        self._way_back = ""

    async def choose_and_go(self) -> None:
        call, games = self._call, self._pages[self._page]
        await self._refresh()
        with call.at("menu", self._scene, on_news=self._refresh):
            pressed = await ask(call, self._prompt())
            if pressed == "q":
                await ask_to_quit(call)
                return
        if pressed in games:
            await play_house(call, games[pressed])
        elif pressed == _MORE:
            self._page = (self._page + 1) % len(self._pages)
        else:
            await go_elsewhere(call, pressed)

    def _prompt(self) -> Prompt:
        """A key that is not offered still goes to its place, which says why it cannot be played."""
        games, standing, is_guest = (
            self._pages[self._page],
            self._standing,
            self._call.player.is_guest,
        )
        offers = self._call.hall.config.offers
        offered = [
            Choice(key, "play", on="menu", also=(GAMES[game].title.lower(),))
            for key, game in games.items()
            if offers(game) or game in standing.open_games
        ]
        may_begin = offers(DAILY_GAME) and not (standing.daily or is_guest)
        if may_begin or standing.daily in ("open", "done"):
            offered.append(Choice(_DAILY, "play", on="menu", also=("daily",)))
        if len(self._pages) > 1:
            offered.append(Choice(_MORE, "more"))
        rooms = rooms_of(self._call.player, standing)
        offered += [
            Choice(room.key, room.title.lower(), also=room.also, spare=True)
            for room in rooms
            if room.is_open
        ]
        if self._is_sysop:
            offered.append(Choice(_SYSOP, "sysop"))
        offered += [Choice("s", "scores"), Choice("r", "record"), *_ALWAYS]
        explained = "".join(games) + _DAILY + "".join(room.key for room in rooms)
        return Prompt("Pick a game:", tuple(offered), explained=explained, harmless=True)

    async def _refresh(self) -> None:
        self._standing = await standing_of(self._call.player)
        self._way_back = await collect_way_back(self._call)
        self._is_sysop = await is_sysop(self._call.player)
        self._call.display.touch()

    def _scene(self) -> Scene:
        standing, games = self._standing, self._pages[self._page]
        entries = (*(self._entry(key, game) for key, game in games.items()), self._daily_entry())
        parts: list[Part] = [_BackWall(self._call.hall.config.hall.name), Menu((2, 6), entries)]
        parts += _signs(rooms_of(self._call.player, standing))
        moves = [
            f"{whose} move at {counted(count, 'table')}"
            for whose, count in (("your", standing.my_moves), ("their", standing.their_moves))
            if count
        ]
        if moves:
            line = f"Lobby: {', '.join(moves)}"
            parts.append(Plaque((key("L"), " ", (line, YELLOW)), say=f"{line}."))
        if self._way_back:
            parts.append(Text((0, 18), with_money(self._way_back, WHITE), centre_in=WIDTH))
        elif day := standing.resets_on:
            line = f"Bankrolls start afresh on {day:%B} {day.day}."
            parts.append(Text((0, 18), with_money(line, GREY), centre_in=WIDTH))
        return Scene("Main hall", BLACK, parts)

    def _entry(self, key: str, game: str) -> MenuEntry:
        screen = screen_for(game)
        entry = partial(MenuEntry, key, GAMES[game].title, screen.felt, emblem=screen.emblem)
        if game in self._standing.open_games:
            return entry("round open", waiting=True)
        return entry(screen.blurb if self._call.hall.config.offers(game) else "closed")

    def _daily_entry(self) -> MenuEntry:
        entry = partial(
            MenuEntry, _DAILY, f"Daily {GAMES[DAILY_GAME].title}", PURPLE, emblem=(1, 2, 3, 4, 5)
        )
        if self._standing.daily == "open":
            return entry("round open", waiting=True)
        if self._standing.daily:
            return entry("done for today")
        if self._call.player.is_guest:
            return entry("needs an account")
        return entry("one try a day" if self._call.hall.config.offers(DAILY_GAME) else "closed")


def _signs(rooms: tuple[Room, ...]) -> list[Part]:
    """For the keys that the legend may have no room for."""
    spans: list[Span] = []
    for room in rooms:
        note = (f" * {room.note}  ", YELLOW) if room.waiting else (f" {room.title}  ", GREY)
        spans += [key(room.key.upper()), note]
    said = [Say(f"{room.key.upper()}, {room.title}: {room.say or room.note}.") for room in rooms]
    return [Text((0, 5), tuple(spans), "", centre_in=WIDTH, terminal_only=True), *said]


class _BackWall(Scenery, frozen=True):
    """An awning, and the hall's name between hanging lamps."""

    name: str

    def draw(self, canvas: Canvas) -> None:
        for stripe in range(11):
            colour = GREY if stripe % 2 else RED
            canvas.pixels(1 + stripe * 7, 2, [[colour] * 7, [BLACK, *[colour] * 5, BLACK]])
        for x in (8, 66):
            canvas.put(x + 2, 3, "│", GREY)
            canvas.put(x, 4, "▄███▄", LIME)
            canvas.put(x + 1, 5, "▀▀▀", YELLOW)
        spaced = " ".join(self.name.upper()) if len(self.name) <= 18 else self.name.upper()
        canvas.centre(0, 4, WIDTH, (("■ ∙  ", YELLOW), spaced, ("  ∙ ■", YELLOW)))
