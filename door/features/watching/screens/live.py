"""Watching a table as it is played, and on into the same two callers' next round."""

import asyncio
import time
from contextlib import ExitStack, nullcontext, suppress

from door.base.errors import Refused
from door.call.addresses import of_round
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import AskAgain
from door.call.live_page import room_prompt
from door.call.waiting import alongside
from door.features.watching.screens.display import WatcherDisplay, seats_of
from door.features.watching.screens.playback import play_back
from door.features.watching.service.audiences import audiences_of
from door.features.watching.service.feeds import Feed, feeds_of
from door.features.watching.service.reels import WatchedTable
from door.tables.animation import show_views
from door.tables.live.countdown import until_next_step
from door.ui.input.keys import ENTER, ESCAPE
from door.ui.prompt import Choice, Prompt

_LEAVE = Choice("q", "leave")
_NEXT_ROUND = Prompt("The next round has begun.", (Choice(ENTER, "watch it now"), _LEAVE))
_LEAST_PAUSE, _BEATS = 1.5, 8  # in which to take in a result


async def watch_table(call: Call, first_round: int) -> None:
    """Returns when the caller leaves. Raises Refused if there is nothing, or no more, to see."""
    watcher = None if call.player.is_guest else call.player.id
    round_id: int | None = first_round
    with call.addresses.at(of_round(first_round)), ExitStack() as counted:
        while round_id is not None:
            call.addresses.here = of_round(round_id)
            async with feeds_of(call.hall).follow(round_id, call.waiter.hear_news) as feed:
                with counted.pop_all():  # they leave the last round only once they are at this
                    joined = audiences_of(call.hall).joined(round_id, feed.facts.players, watcher)
                    counted.enter_context(joined)
                round_id = await _Watcher(call, feed, from_start=round_id != first_round).run()


class _Watcher:
    def __init__(self, call: Call, feed: Feed, *, from_start: bool) -> None:
        self._call = call
        self._feed = feed
        frame = 0 if from_start else len(feed.reel) - 1
        self._table = WatchedTable(feed.facts, feed.reel, frame, call.hall.chance)
        self._display = WatcherDisplay(call, self._table, is_live=True)
        self._result_at = time.monotonic()

    async def run(self) -> int | None:
        """Returns the round to follow on to, unless the caller has left."""
        call = self._call
        with call.at("watching", self._display.scene, game=self._table.game, on_news=self._hear):
            call.display.hush()
            self._display.take_seat()
            while True:
                await self._catch_up()
                with suppress(AskAgain):
                    if next_round := self._feed.facts.next_round:
                        return next_round if await self._stays() else None
                    if await self._ask() == "q":
                        return None
                    with forgiving(call):
                        await play_back(call, self._feed.facts.round)

    async def _catch_up(self) -> None:
        while self._is_behind():
            feed, table = self._feed, self._table
            if feed.closed:
                raise Refused(feed.closed)
            table.facts = feed.facts
            self._display.reseat(
                seats_of(self._call, table)
            )  # the sysop may rename or remove a player
            if table.reel is not feed.reel:  # the sysop has taken a forfeit back
                table.reel, table.frame = feed.reel, len(feed.reel) - 1
                self._display.take_seat()
            elif views := table.catch_up():
                self._call.display.hush()
                await show_views(self._display, views, pauses=False)
                self._result_at = time.monotonic()

    def _is_behind(self) -> bool:
        feed, table = self._feed, self._table
        is_level = table.reel is feed.reel and table.frame == table.last_frame
        return bool(feed.closed) or not is_level or feed.facts != table.facts

    async def _hear(self) -> None:
        if self._is_behind():
            self._call.console.answered()
            self._call.display.show(self._display.scene)
            raise AskAgain

    async def _ask(self) -> str:
        view, facts = self._display.shown, self._feed.facts
        if view.turn is not None:
            name, offered = self._display.screen.seats.name(view.turn), []
            label = f"Waiting for {name}{'' if facts.are_on[view.turn] else ', who is not on'}."
        else:
            label = "The round is over. Stay for any rematch."
            offered = [Choice("p", "play it back")]
        excuse = self._call.waiter.excused() if any(facts.are_on) else nullcontext()
        with excuse, alongside(self._count_down()) if self._display.time_left() else nullcontext():
            prompt = room_prompt(label, *offered, back=_LEAVE.does)
            return await ask(self._call, prompt, self._display.with_card_key({}))

    async def _count_down(self) -> None:
        call = self._call
        while left := self._display.time_left():
            await asyncio.sleep(until_next_step(left))
            if not call.hall.meter.busy:  # a crowd of watchers can wait for the next move
                call.display.touch()
                call.console.wake()

    async def _stays(self) -> bool:
        call = self._call
        call.display.ask(_NEXT_ROUND)
        pause = max(_LEAST_PAUSE, call.options.chosen.delay * _BEATS)
        pressed = await call.key(self._result_at + pause - time.monotonic())
        call.display.answered()
        return pressed.lower() not in ("q", ESCAPE)
