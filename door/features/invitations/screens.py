"""Inviting people from a waiting room, and following an invitation to one."""

from contextlib import AbstractContextManager, nullcontext, suppress

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import LivePage, Pager, room_prompt
from door.features.invitations import service
from door.features.invitations.store import Acquaintance
from door.features.parties.screens.joining import go_to_table
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import BLUE, GREY, LIME, YELLOW
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Prose
from door.ui.prompt import NEXT_PAGE, Choice, Prompt, choices

_KEYS = "123456789"
_COLUMNS = Column(31, "Player", gap=1), Column(18, "Now")
_BESIDE = SIDE_PANEL, Portrait((PANEL_X, 3), "frog", "Puddle", "The more, the merrier!")
_ABOUT = (
    "These have played with you. An invitation reaches them whether they are on or not, and lets "
    "them in without the code. It does not hold a seat."
)
_NOBODY = (
    "You can invite anyone that you have played with, and there is nobody yet who is not here. "
    "Send them the table's code or link instead."
)
_SEND = (
    Choice(ENTER, "send, with a line or none", touch_label="No line"),
    Choice(ESCAPE, "never mind"),
)


class _NoSeatLeft(Exception):
    pass


async def take_up(call: Call, round_id: int) -> None:
    request, current = await service.take_up(call.player, round_id)
    if request and request.line and call.options.chosen.chat:
        call.display.announce(request.quote(call.fit_name))
    await go_to_table(call, current)


async def invite_people(call: Call, round_id: int) -> None:
    """The round may begin meanwhile, which closes the page."""
    try:
        with call.addresses.at("#invite"), suppress(_NoSeatLeft):
            await _InvitingPage(call, round_id).visit()
    finally:
        call.waiter.hear_news()  # which the waiting room has missed


class _InvitingPage(LivePage):
    place = "inviting"

    def __init__(self, call: Call, round_id: int) -> None:
        super().__init__(call)
        self._round = round_id
        self._pager = Pager()
        self._people: list[Acquaintance] | None = None
        self._shown: dict[str, Acquaintance] = {}
        self._could_come: set[int] = set()
        self._invited: set[int] = set()
        self._line = ""  # which will usually do for the next person too

    def listening(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def look(self, *, is_news: bool) -> None:
        """Nobody's key changes while the page is open."""
        if (found := await service.guest_list(self.call.player, self._round)) is None:
            raise _NoSeatLeft
        self._people = found.people if self._people is None else self._people
        self._could_come, self._invited = {each.id for each in found.people}, found.invited
        self._shown = self._pager.keyed(self._people, _KEYS)

    async def go_to(self, pressed: str) -> None:
        if person := self._shown.get(pressed):
            with self.call.at(self.place, self.scene, on_news=self.keep_up):
                await self._invite(person)
        else:
            self._pager.turn(len(_KEYS))

    async def _invite(self, person: Acquaintance) -> None:
        call, name = self.call, self.call.fit_name(person.name)
        prompt = Prompt(f"Your line to {name}:", _SEND, entry="text", longest=service.LONGEST_LINE)
        while (typed := await ask(call, prompt, draft=self._line)) != ESCAPE:
            self._line = typed
            with forgiving(call):
                await service.send(call.player, self._round, person.id, typed)
                call.display.announce(f"{name} is invited.")
                return

    def prompt(self) -> Prompt:
        keys = "".join(key for key, each in self._shown.items() if self._is_open(each))
        more = NEXT_PAGE if len(self._people or ()) > len(_KEYS) else ()
        return room_prompt("Invite whom?", *choices(keys, "invite", on="list"), *more, back="done")

    def _is_open(self, person: Acquaintance) -> bool:
        return person.id in self._could_come and person.id not in self._invited

    def scene(self) -> Scene:
        rows = tuple(map(self._row, self._shown, self._shown.values()))
        parts: list[Part] = [*_BESIDE, Prose((3, 3), PANEL_X - 6, (_ABOUT if rows else _NOBODY,))]
        if rows:
            parts.append(Listing((3, 8), _COLUMNS, rows, key_width=1, is_tight=True))
        return Scene("Invite", BLUE, parts)

    def _row(self, key: str, person: Acquaintance) -> Row:
        now = ("on", LIME) if person.is_on else ("not on", GREY)
        if not self._is_open(person):
            now = "invited" if person.id in self._could_come else "at the table", YELLOW
        return Row((person.name, now), f"{key}, {person.name}: {now[0]}.", (key,))
