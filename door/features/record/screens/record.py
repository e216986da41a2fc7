"""A player's record: all of the caller's own, or what anyone may know of another's."""

from collections.abc import Sequence

from msgspec import Struct

from door.base.errors import Refused
from door.call.addresses import NOTHING_THERE, of_player
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.reading import UNDER_BAND, read_pages
from door.call.sections import section_pages
from door.features.badges.screens import badge_pages, held_section
from door.features.daily.screens.history import history_section
from door.features.daily.service import daily_history
from door.features.ratings.screens import best_ratings, rating_section, rival_section
from door.features.record.screens.graphs import graph_pages
from door.features.record.screens.results import anothers_result_pages, result_pages
from door.features.record.service import PublicRecord, public_record, record_of
from door.features.watching.screens.choosing import choose_result
from door.features.watching.service.listing import Finished, table_list_of
from door.ui.colours import BLUE
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.parts.graphs import GRAPH_POINTS
from door.ui.parts.part import Part
from door.ui.prompt import Choice, Prompt

_PLAY_BACK, _LOOK_UP = (
    Choice("p", "play back a round", weight="quiet"),
    Choice("l", "look up a player", weight="quiet"),
)
_WHOSE = Prompt(
    "Whose record?",
    (Choice("A name", "or its start", "note"), Choice(ENTER, "never mind", touch_label="")),
    entry="text",
    escape="",
)


class _Shown(Struct, frozen=True):
    title: str
    address: str
    pages: list[list[Part]]
    results: Sequence[Finished]  # that can be played back


async def show_record(call: Call, name: str = "", page: int = 1) -> None:
    """With no name, the caller's own."""
    found = await public_record(call.hall, name) if name else None
    if name and found is None:
        raise Refused(NOTHING_THERE)
    shown = await _pages_of(call, found)
    while True:
        numbers = range(2, len(shown.pages) + 1)
        addresses = [shown.address, *(f"{shown.address}/{number}" for number in numbers)]
        exits = (_PLAY_BACK, _LOOK_UP) if shown.results else (_LOOK_UP,)
        first = page - 1 if page in numbers else 0
        taken = await read_pages(
            call, shown.title, shown.pages, exits, addresses=addresses, first=first
        )
        page = addresses.index(call.addresses.here) + 1
        if taken is None:
            return
        if taken == _PLAY_BACK:
            with call.addresses.at("#rounds"):
                await choose_result(call, shown.results)
        elif found := await _ask_whose(call, Scene(shown.title, BLUE, shown.pages[page - 1])):
            shown, page = await _pages_of(call, found), 1


async def _ask_whose(call: Call, scene: Scene) -> PublicRecord | None:
    with call.addresses.at("#look-up"), call.at("reading", scene):
        while name := await ask(call, _WHOSE):
            with forgiving(call):
                if found := await public_record(call.hall, name, by_start=True):
                    return found
                raise Refused("No one player has that name, or a name that starts so.")
    return None


async def _pages_of(call: Call, found: PublicRecord | None) -> _Shown:
    if found is None or found.player == call.player.id:
        return await _own(call)
    sections = rating_section(found.ratings, is_own=False), held_section(found.badges)
    pages = anothers_result_pages(found.name, found.games)
    pages += section_pages(sections, best_ratings(found.ratings), UNDER_BAND)
    results = await table_list_of(call.hall).results_of(found.player, call.player.id)
    return _Shown(f"{found.name}'s record", of_player(found.name), pages, results)


async def _own(call: Call) -> _Shown:
    player, record = call.player, await record_of(call.player, GRAPH_POINTS)
    sections = (
        rating_section(record.ratings),
        rival_section(record.rivals),
        history_section(await daily_history(player)),
    )
    pages = result_pages(record.games, record.untried)
    pages += section_pages(sections, best_ratings(record.ratings), UNDER_BAND)
    pages += graph_pages(record.bankrolls, record.games)
    pages += await badge_pages(player)
    results = await table_list_of(call.hall).results_of(player.id, player.id)
    return _Shown(
        "Your record", "record" if player.is_guest else of_player(player.name), pages, results
    )
