"""The sysop's front page: who is on, and the keys to the rest."""

from functools import partial

from door.base.errors import Refused
from door.base.text import counted
from door.call.call import Call
from door.call.live_page import LivePage, Pager, room_prompt
from door.core.accounts.calls import Present
from door.features.attendance.screens import show_attendance
from door.features.moderation import service
from door.features.moderation.screens.hall import moderate
from door.features.moderation.screens.player import edit_player
from door.screens.sysop_dialogue import Act, Acts, act_list, ask_line, ask_until, make_sure, one_act
from door.sysop import views
from door.sysop.arguments import one_line
from door.sysop.desk import Desk, NoRight
from door.sysop.views import Overview
from door.ui.colours import BLACK, BLUE, GREY, YELLOW
from door.ui.drawing.boxes import TOP
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Panel, Part
from door.ui.parts.text import Heading
from door.ui.prompt import NEXT_PAGE, Prompt, choices

_KEYS = "123456789"
_LEFT = 3
_COLUMNS = (
    Column(26, "Name", gap=1),
    Column(7, "Way in", gap=1),
    Column(26, "From", gap=1),
    Column(9, "Minutes", align="right"),
)


async def enter_sysop_menu(call: Call) -> None:
    try:
        await _Front(call).visit()
    except NoRight:
        raise Refused("The sysop's menu is not open to you.") from None


class _Front(LivePage):
    place = "sysop"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._desk = Desk(call.player)
        self._pager = Pager()
        self._hall: Overview

    async def go_to(self, pressed: str) -> None:
        with one_act(self.call), self.call.at(self.place, self.scene):
            if pressed == "n":
                self._pager.turn(len(_KEYS))
            elif act := self._acts().get(pressed):
                await act.carry_out(self.call)
            elif player := await self._desk.read(views.player_of, self._listed()[pressed]):
                await edit_player(self.call, self._desk, player)

    def _acts(self) -> Acts:
        bans = counted(self._hall.bans, "ban") if self._hall.bans else ""
        return {
            "p": Act("Edit a player", self._edit_by_name),
            "m": Act("Moderation", partial(moderate, self.call, self._desk), bans),
            "e": Act("Tell everyone", self._broadcast),
            "s": Act("Calls by day", partial(show_attendance, self.call, self._desk)),
        }

    async def _edit_by_name(self) -> None:
        named = await ask_until(self.call, "Which player?", self._desk.find)
        await edit_player(self.call, self._desk, named)

    async def _broadcast(self) -> list[str]:
        text = await ask_line(self.call, "Say:", lambda typed: one_line(typed, "a broadcast"))
        await make_sure(self.call, "Show this to everyone who is on?", text)
        return await self._desk.act(service.broadcast, text)

    async def look(self, *, is_news: bool) -> None:
        self._hall = await self._desk.read(views.overview)

    def _listed(self) -> dict[str, Present]:
        return self._pager.keyed(self._hall.on, _KEYS)

    def prompt(self) -> Prompt:
        offered = [*choices("".join(self._listed()), "edit", on="list")]
        if len(self._hall.on) > len(_KEYS):
            offered += NEXT_PAGE
        return room_prompt("Your order:", *offered, *choices("".join(self._acts()), "", on="list"))

    def scene(self) -> Scene:
        rows = tuple(self._row(key, on) for key, on in self._listed().items())
        parts: list[Part] = [
            Panel((_LEFT - 1, TOP), (75, len(_KEYS) + 3)),
            Heading((_LEFT, TOP), f"{counted(len(self._hall.on), 'player')} on", YELLOW, on=BLACK),
            Listing((_LEFT, TOP + 1), _COLUMNS, rows, key_width=1, on=BLACK),
            act_list((_LEFT, TOP + 13), self._acts(), widths=(16, 20)),
        ]
        return Scene("Sysop's desk", BLUE, parts)

    def _row(self, key: str, on: Present) -> Row:
        source = on.address or ("" if on.node is None else f"node {on.node}")
        minutes = max(0, int(self._hall.now - on.began) // 60)
        way = f"{on.way} {source}".rstrip()
        say = f"{key}, {on.name}, by {way}, for {counted(minutes, 'minute')}."
        return Row((on.name, (on.way, GREY), (source, GREY), str(minutes)), say, keys=(key,))
