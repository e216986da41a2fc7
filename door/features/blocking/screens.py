"""The page on which a caller blocks others, or unblocks them."""

from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.live_page import LivePage, Pager, room_prompt
from door.features.blocking import service
from door.features.blocking.service import Person
from door.tables.layouts.duel import PANEL_X, SIDE_PANEL
from door.ui.colours import BLUE, PINK
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.lists import Column, Listing, Row
from door.ui.parts.part import Part
from door.ui.parts.pictures import Portrait
from door.ui.parts.text import Prose, Text
from door.ui.prompt import NEXT_PAGE, Choice, Prompt, choices
from door.ui.spans import dim

_KEYS = "123456789"
_BY_NAME = Choice("b", "block by name")
_COLUMNS = Column(31, "Player", gap=1), Column(18, "Blocked")
_BESIDE = SIDE_PANEL, Portrait((PANEL_X, 3), "cat", "Marmalade", "I ignore everybody.")
_WHOM = Prompt(
    "Block whom?",
    (Choice("A name", "or its start", "note"), Choice(ENTER, "go back")),
    entry="text",
    escape="",
)
_ABOUT = Prose(
    (3, 3),
    PANEL_X - 6,
    (
        "Someone you block cannot challenge you, invite you, or sit at a table that you host. "
        "You do not see what they say. They are not told.",
    ),
)


async def change_by_name(call: Call, name: str, *, is_blocked: bool) -> None:
    with forgiving(call):
        await _change(call, await service.find(call.player, name), is_blocked=is_blocked)


async def _change(call: Call, other: int, *, is_blocked: bool) -> None:
    name = await service.set_blocked(call.player, other, is_blocked=is_blocked)
    call.display.announce(f"{name} is blocked." if is_blocked else f"{name} is no longer blocked.")


class BlockingPage(LivePage):
    place = "blocking"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._pager = Pager()
        self._people: dict[int, Person] = {}
        self._shown: dict[str, Person] = {}

    async def open(self) -> None:
        if self.place in self.call.places:
            return
        try:
            with self.call.addresses.at("#blocking"):
                await self.visit()
        finally:
            self.call.waiter.hear_news()  # which the screen under it has missed

    async def look(self, *, is_news: bool) -> None:
        """Nobody's key changes while the page is open."""
        now = {each.id: each for each in await service.people(self.call.player)}
        unlisted = {key: Person(key, each.name, False) for key, each in self._people.items()}
        self._people = unlisted | now
        self._shown = self._pager.keyed(list(self._people.values()), _KEYS)

    async def go_to(self, pressed: str) -> None:
        call = self.call
        if person := self._shown.get(pressed):
            await _change(call, person.id, is_blocked=not person.is_blocked)
        elif pressed == _BY_NAME.key:
            with call.at(self.place, self.scene):
                if name := await ask(call, _WHOM):
                    await change_by_name(call, name, is_blocked=True)
        else:
            self._pager.turn(len(_KEYS))

    def prompt(self) -> Prompt:
        listed = choices("".join(self._shown), "block or unblock", on="list")
        more = NEXT_PAGE if len(self._people) > len(_KEYS) else ()
        return room_prompt("Block or unblock whom?", *listed, _BY_NAME, *more, back="back")

    def scene(self) -> Scene:
        rows = tuple(map(_row, self._shown, self._shown.values()))
        listing: Part = Listing((3, 8), _COLUMNS, rows, key_width=1, is_tight=True)
        nobody = Text((3, 8), (dim("You have blocked nobody."),))
        return Scene("Blocking", BLUE, [*_BESIDE, _ABOUT, listing if rows else nobody])


def _row(key: str, person: Person) -> Row:
    state, say = (("blocked", PINK), "unblock") if person.is_blocked else (dim("no"), "block")
    return Row((person.name, state), f"{key}, {say} {person.name}.", keys=(key,))
