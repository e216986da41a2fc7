"""The cup's room, which C opens: the bracket, and all that can be done from it."""

from contextlib import AbstractContextManager, nullcontext

from door.base.errors import Stale
from door.call.asking import forgiving, wait_for_key
from door.call.call import Call
from door.call.live_page import LivePage
from door.call.places import fixed
from door.features.cup.screens.card import play_card
from door.features.cup.screens.poster import poster
from door.features.cup.screens.result import show_results
from door.features.cup.screens.scene import cup_scene
from door.features.cup.service.view import CupView, enter_cup, look_at_cup, withdraw_from_cup
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt
from engine.cup import CHAMPION

_PLAY, _VIEW, _WITHDRAW = Choice("p", "play"), Choice("v", "view cards"), Choice("w", "withdraw")
_ENTER = {"now": Choice("e", "enter the cup"), "next": Choice("e", "enter next cup")}
_SECTIONS = (Choice("n", "next"), Choice("b", "back", spare=True), Choice("f", "finals"))
_LAST, _LATEST = Choice("l", "last cup", spare=True), Choice("l", "latest cup")
_RULES, _LEAVE = Choice("?", "rules", spare=True), Choice("q", "menu")


async def visit_cup(call: Call, *, at_table: bool = False) -> None:
    room = _Room(call)
    if at_table:
        await room.look(is_news=False)
        with forgiving(call):
            await room.go_to(_PLAY.key)
    while (pressed := await room.choose()) != _LEAVE.key:
        with forgiving(call):
            await room.go_to(pressed)


class _Room(LivePage):
    place = "cup"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._before: int | None = None  # the latest cup's number, while the last is shown
        self._top: int | None = None  # the section that they have turned to
        self._view: CupView

    def listening(self) -> AbstractContextManager[None]:
        return nullcontext()  # a player always hears of their own pair

    async def look(self, *, is_news: bool) -> None:
        self._view = await look_at_cup(self.call.player, self._before, self._top)
        self.call.display.touch()

    def scene(self) -> Scene:
        return cup_scene(self._view)

    def prompt(self) -> Prompt:
        return _prompt(self._view)

    async def go_to(self, pressed: str) -> None:
        call, view = self.call, self._view
        match pressed:
            case "p":
                await self._play()
            case "e":
                await enter_cup(call.player)
                self._before = self._top = None
            case "w":
                await withdraw_from_cup(call.player)
            case "v" if view.number:
                await show_results(call, view.number, view.played_pairs)
            case "n" | "b" if view.section:
                step = 1 if pressed == "n" else -1
                self._top = view.tops[(view.tops.index(view.section.top) + step) % len(view.tops)]
            case "f":
                self._top = CHAMPION
            case "l":
                self._before, self._top = view.number if view.is_latest else None, None
            case "?":
                with call.at("cup", fixed(poster(view))):
                    await wait_for_key(call)

    async def _play(self) -> None:
        self._before = self._top = None
        try:
            pair = await play_card(self.call)
        except Stale:
            self.call.display.warn("That card is closed: its day is over, or the sysop struck it.")
            return
        await self.look(is_news=False)
        if self._view.number and pair in self._view.played_pairs:
            await show_results(self.call, self._view.number, [pair])


def _prompt(view: CupView) -> Prompt:
    offered, may_play = [], bool(view.pairing and view.pairing.may_play)
    if may_play:
        offered.append(_PLAY)
    elif view.entry in _ENTER:
        offered.append(_ENTER[view.entry])
    if view.entry == "entered":
        offered.append(_WITHDRAW)
    if view.played_pairs:
        offered.append(_VIEW)
    if len(view.tops) > 1:
        offered += _SECTIONS
    if not view.is_latest or view.has_earlier:
        offered.append(_LAST if view.is_latest else _LATEST)
    if view.section:
        offered.append(_RULES)
    # Entering says why not.
    explained = "e" if view.entry in ("guest", "closed") else ""
    label = "The cup: what now?"
    return Prompt(label, (*offered, _LEAVE), escape="q", explained=explained, harmless=True)
