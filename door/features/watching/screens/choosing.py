"""Choosing a table to watch, or a round to play back."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from door.base.errors import Refused, StoreFailure
from door.call.addresses import NOTHING_THERE
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import GoTo
from door.call.live_page import LivePage, Pager, room_prompt
from door.call.reading import in_pages
from door.call.waiting import alongside
from door.features.watching.screens.live import watch_table
from door.features.watching.screens.page import results_scene, tables_scene
from door.features.watching.screens.playback import play_back
from door.features.watching.service.listing import Finished, InPlay, Watchable, table_list_of
from door.tables.demo import run_demo
from door.ui.page import Scene
from door.ui.prompt import NEXT_PAGE, Choice, Prompt, choices

_OWN_KEYS = "1234567890"
T = TypeVar("T")

_LIVE_KEYS, _RESULT_KEYS = "12345", "67890"
_BETWEEN_PRIVATE_LOOKS = 2  # seconds


async def choose_table(call: Call) -> None:
    await call.hall.store.catch_up()
    await _Chooser(call).visit()


async def open_round(call: Call, round_id: int, *, to_play_back: bool) -> None:
    """By its address. One that is not theirs to see is no different from one that never was."""
    await call.hall.store.catch_up()
    is_their_table, facts = await table_list_of(call.hall).find(call.player.id, round_id)
    if is_their_table and not to_play_back:
        raise GoTo(f"lobby/{round_id}")
    if not (is_their_table or facts):
        raise Refused(NOTHING_THERE)
    is_watched = not is_their_table and facts and facts.state == "open"
    with forgiving(call):
        await (watch_table if is_watched else play_back)(call, round_id)


class _Chooser(LivePage):
    place = "tables"

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._tables = table_list_of(call.hall)
        self._listed = Watchable()
        self._private: Watchable | None = None
        self._page = 0

    @contextmanager
    def listening(self) -> Iterator[None]:
        readers = self._tables.readers
        with readers.including(self.call.waiter.hear_news), alongside(self._keep_private_fresh()):
            yield

    async def look(self, *, is_news: bool) -> None:
        public = self._tables.latest if is_news else await self._tables.look()
        if not is_news:
            self._private = await self._tables.private_to(self.call.player.id)
        self._listed = self._private.before(public) if self._private else public

    async def _keep_private_fresh(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_PRIVATE_LOOKS)
            if (before := self._private) is None:
                return
            with suppress(StoreFailure):
                self._private = await self._tables.private_to(self.call.player.id)
            if self._private != before:
                self.call.waiter.hear_news()

    async def go_to(self, pressed: str) -> None:
        call, live, results = self.call, self._live(), self._results()
        if pressed in live:
            await watch_table(call, live[pressed].facts.round)
        elif pressed in results:
            await play_back(call, results[pressed].facts.round)
        elif pressed == "n":
            self._page = (self._page + 1) % self._pages()
        elif pressed == "h":
            with call.addresses.at("#demo"):
                await run_demo(call)
        else:
            call.display.warn(f"There is no table {pressed}.")

    def _live(self) -> dict[str, InPlay]:
        return self._on_page(_LIVE_KEYS, self._listed.in_play)

    def _results(self) -> dict[str, Finished]:
        return self._on_page(_RESULT_KEYS, self._listed.finished)

    def _on_page(self, keys: str, listed: Sequence[T]) -> dict[str, T]:
        """The shorter list starts again when it runs out."""
        pages = in_pages(listed, len(keys))
        return dict(zip(keys, pages[self._page % len(pages)], strict=False)) if pages else {}

    def _pages(self) -> int:
        in_play = in_pages(self._listed.in_play, len(_LIVE_KEYS))
        finished = in_pages(self._listed.finished, len(_RESULT_KEYS))
        return max(1, len(in_play), len(finished))

    def prompt(self) -> Prompt:
        offered = [
            *choices("".join(self._live()), "watch", on="list"),
            *choices("".join(self._results()), "play back", on="list"),
        ]
        if self._pages() > 1:
            offered += NEXT_PAGE
        offered.append(Choice("h", "watch the house"))
        keys = _LIVE_KEYS + _RESULT_KEYS
        return room_prompt("Watch which?", *offered, back="back", explained=keys)

    def scene(self) -> Scene:
        in_all, now = len(self._listed.in_play), self.call.hall.store.clock()
        return tables_scene(self._live(), self._results(), in_all, now, self.call.fit_name)


async def choose_result(call: Call, results: Sequence[Finished]) -> None:
    """From a player's record: one of their rounds against callers."""
    pager = Pager()
    while True:
        listed = pager.keyed(results, _OWN_KEYS)
        offered = list(choices("".join(listed), "play back", on="list"))
        if len(results) > len(_OWN_KEYS):
            offered += NEXT_PAGE
        with call.at("own rounds", results_scene(listed, call.hall.store.clock(), call.fit_name)):
            pressed = await ask(call, room_prompt("Play back which?", *offered, back="back"))
        if pressed == "q":
            return
        if pressed == "n":
            pager.turn(len(_OWN_KEYS))
        else:
            with forgiving(call):
                await play_back(call, listed[pressed].facts.round)
