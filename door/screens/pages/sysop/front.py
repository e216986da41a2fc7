"""The sysop's front page: who is on, and the keys to the rest."""

from door.errors import Refused
from door.screens.call.asking import ask
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain
from door.screens.pages.sysop.dialogue import (
    act_list,
    ask_line,
    ask_until,
    make_sure,
    one_act,
    report,
)
from door.screens.pages.sysop.moderation import moderate
from door.screens.pages.sysop.player import edit_player
from door.sysop import announcing, views
from door.sysop.arguments import one_line
from door.sysop.desk import Desk, NoRight
from door.sysop.views import Overview, Present
from door.text import counted
from door.ui.colours import BLACK, BLUE, GREY, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, FreeRows, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading
from door.ui.prompt import Choice, Prompt, choices

_KEYS = "123456789"
_LEFT = 3
_COLUMNS = (
    Column(26, "Name", gap=1),
    Column(7, "Way in", gap=1),
    Column(26, "From", gap=1),
    Column(9, "Minutes", align="right"),
)


async def enter_sysop_menu(call: Call) -> None:
    front = _Front(call)
    try:
        while await front.choose_and_go():
            pass
    except NoRight:
        raise Refused("The sysop's menu is not open to you.") from None


class _Front:
    def __init__(self, call: Call) -> None:
        self._call, self._desk = call, Desk(call.player)
        self._start = 0
        self._hall: Overview

    async def choose_and_go(self) -> bool:
        call = self._call
        await self._look()
        with one_act(call):
            with call.player.in_lobby(), call.at("sysop", self._scene, on_news=self._hear):
                pressed = await ask(call, self._prompt())
            if pressed == "q":
                return False
            with call.at("sysop", self._scene):
                await self._go_to(pressed)
        return True

    async def _go_to(self, pressed: str) -> None:
        call, desk = self._call, self._desk
        if pressed == "n":
            self._start += len(_KEYS)
        elif pressed == "m":
            await moderate(call, desk)
        elif pressed == "b":
            text = await ask_line(call, "Say:", lambda typed: one_line(typed, "a broadcast"))
            await make_sure(call, "Show this to everyone who is on?", text)
            await report(call, await desk.act(announcing.broadcast, text))
        elif pressed == "p":
            named = await ask_until(call, "Which player?", desk.find)
            await edit_player(call, desk, named)
        elif player := await desk.read(views.player_of, self._listed()[pressed]):
            await edit_player(call, desk, player)

    async def _look(self) -> None:
        self._hall = await self._desk.read(views.overview)
        if self._start >= len(self._hall.on):
            self._start = 0
        self._call.display.touch()

    async def _hear(self) -> None:
        before = self._prompt()
        await self._look()
        if self._prompt() != before:
            raise AskAgain

    def _listed(self) -> dict[str, Present]:
        return dict(zip(_KEYS, self._hall.on[self._start :], strict=False))

    def _prompt(self) -> Prompt:
        offered = [*choices("".join(self._listed()), "edit", on="list")]
        if len(self._hall.on) > len(_KEYS):
            offered.append(Choice("n", "next page"))
        offered += [*choices("pmb", "", on="list"), Choice("q", "menu")]
        return Prompt("Your order:", tuple(offered), escape="q", harmless=True)

    def _scene(self) -> Scene:
        rows = tuple(self._row(key, on) for key, on in self._listed().items())
        acts = {
            "p": ("Edit a player", ""),
            "m": ("Moderation", counted(self._hall.bans, "ban") if self._hall.bans else ""),
            "b": ("Broadcast", ""),
        }
        parts: list[Part] = [
            Panel((_LEFT - 1, TOP), (75, len(_KEYS) + 3)),
            Heading((_LEFT, TOP), f"{counted(len(self._hall.on), 'player')} on", YELLOW, on=BLACK),
            Listing((_LEFT, TOP + 1), _COLUMNS, rows, key_width=1, on=BLACK),
            FreeRows((_LEFT, TOP + 3 + len(rows)), tuple(_KEYS[len(rows) :]), dots=35),
            act_list((_LEFT, TOP + 13), acts, widths=(16, 20)),
        ]
        return Scene("Sysop's desk", BLUE, parts)

    def _row(self, key: str, on: Present) -> Row:
        source = on.address or ("" if on.node is None else f"node {on.node}")
        minutes = max(0, int(self._hall.now - on.began) // 60)
        way = f"{on.way} {source}".rstrip()
        say = f"{key}, {on.name}, by {way}, for {counted(minutes, 'minute')}."
        return Row((on.name, (on.way, GREY), (source, GREY), str(minutes)), say, keys=(key,))
