"""Watching a table as it is played, and on into its party's next round."""

import asyncio
import time
from contextlib import nullcontext, suppress

from door.base.cycles import weakly
from door.base.errors import Refused
from door.call.addresses import of_round
from door.call.asking import ask, forgiving
from door.call.call import Call
from door.call.exits import AskAgain, GoTo, Remark
from door.call.waiting import alongside
from door.core.play import offers
from door.core.rounds.parties import REMOVED
from door.features.watching.screens.display import WatcherDisplay
from door.features.watching.screens.playback import play_back
from door.features.watching.service.audiences import audiences_of
from door.features.watching.service.chat import WatchersChat
from door.features.watching.service.feeds import Feed, feeds_of
from door.features.watching.service.reels import WatchedTable
from door.tables.animation import show_views
from door.tables.live.chat import Chat
from door.tables.live.countdown import until_next_step
from door.tables.live.waiting_room import may_sit
from door.ui.input.keys import ENTER
from door.ui.prompt import Choice, Prompt, Table

_LEAVE, _PLAY_BACK = Choice("q", "leave", weight="quiet"), Choice("p", "play it back")
_WATCH_NEXT = Choice(ENTER, "watch it now", id="on")
_GO_TO_KEPT_SEAT = Choice(ENTER, "go to it", id=_WATCH_NEXT.id)
# A sign, not a letter, which may be the start of a remark.
_ASK_FOR_SEAT = Choice("+", "ask for a seat", id="ask")
_GO_TO_OPEN_SEAT = Choice("+", "go to the open seat", id="sit")
_LEAST_PAUSE, _BEATS = 1.5, 8  # in which to take in a result


async def watch_table(call: Call, round_id: int) -> None:
    """Returns when the caller leaves. Raises Refused if there is nothing, or no more, to see.

    One who has a seat at the party's table, or for whom one comes to be kept, is taken to it.
    """
    player, feeds = call.player, feeds_of(call.hall)
    party = await feeds.party_for(player.id, round_id)
    talk = WatchersChat(player, party, round_id)
    watcher: _Watcher | None = None
    with call.addresses.at(of_round(round_id)), audiences_of(call.hall).joined(party, player):
        while True:
            call.addresses.here, talk.round = of_round(round_id), round_id
            async with feeds.follow(round_id, call.waiter.hear_news) as feed:
                watcher = _Watcher(call, feed, talk, watcher)
                if not (watcher.has_seat or await watcher.run()):
                    return
                if watcher.has_seat:
                    raise _to_the_table(feed)
                round_id = feed.facts.next_round or round_id


def _to_the_table(feed: Feed) -> GoTo:
    return GoTo(f"lobby/{feed.party.round}")


class _Watcher:
    def __init__(
        self, call: Call, feed: Feed, talk: WatchersChat, before: "_Watcher | None"
    ) -> None:
        """After the round `before`, this one is shown from its start."""
        self._call, self._feed, self._talk = call, feed, talk
        frame = 0 if before else len(feed.reel) - 1
        self._table = WatchedTable(feed.facts, feed.reel, frame, call.hall.chance)
        self._display = WatcherDisplay(call, self._table, is_live=True)
        earlier = before._chat if before else None
        self._chat: Chat = Chat(call, talk, weakly(self._catch_up), earlier, watches=True)
        self._display.overlay = self._chat.parts
        self._last_line: int | None = None
        self._asked: Prompt | None = None
        self._moved_at = time.monotonic()

    @property
    def has_seat(self) -> bool:
        return self._call.player.id in self._feed.party.seated

    async def run(self) -> bool:
        """Whether the caller goes on, to the next round or to a seat."""
        call, display = self._call, self._display
        with call.at("watching", display.scene, game=self._table.game, on_news=self._hear):
            call.display.hush()
            display.take_seat()
            while True:
                await self._catch_up()
                if self._is_time_to_go_on():
                    return True
                with suppress(AskAgain):
                    try:
                        pressed = await self._ask()
                        if pressed in (_LEAVE.key, _WATCH_NEXT.id):
                            return pressed == _WATCH_NEXT.id
                        with forgiving(call):
                            await self._obey(pressed)
                    except Remark as remark:
                        await self._chat.offer(str(remark))

    async def _obey(self, pressed: str) -> None:
        call, feed = self._call, self._feed
        if pressed == _PLAY_BACK.key:
            await play_back(call, feed.facts.round)
        elif pressed == _GO_TO_OPEN_SEAT.id:
            raise _to_the_table(feed)
        elif await may_sit(call, feed.party.stake, call.addresses.here):
            await offers.ask_for_seat(call.player, feed.facts.party)
            await feed.refresh()
            call.display.announce("You have asked for a seat in the next round.")

    async def _catch_up(self) -> None:
        while self._is_behind():
            feed, table = self._feed, self._table
            if reason := self._why_closed():
                raise Refused(reason)
            before, table.facts = table.facts, feed.facts
            self._display.reseat(self._display.seats())
            if table.reel is not feed.reel:  # the sysop has taken a forfeit back
                table.reel, table.frame = feed.reel, len(feed.reel) - 1
                self._display.take_seat()
            elif views := table.catch_up():
                self._call.display.hush()
                self._chat.move_on()
                await show_views(self._display, views, pauses=False)
                self._display.tell_missed_turns(before)
                self._moved_at = time.monotonic()
        if self._last_line != (last_line := self._feed.party.last_line):
            self._last_line = last_line
            await self._chat.catch_up()

    def _why_closed(self) -> str:
        return REMOVED if self._call.player.id in self._feed.party.removed else self._feed.closed

    def _is_behind(self) -> bool:
        feed, table = self._feed, self._table
        is_level = table.reel is feed.reel and table.frame == table.last_frame
        return bool(self._why_closed()) or not is_level or feed.facts != table.facts

    def _pause_left(self) -> float | None:
        """Before going on; None while there is nothing to go on to."""
        if not (self.has_seat or self._table.facts.next_round):
            return None
        pause = max(_LEAST_PAUSE, self._call.options.chosen.delay * _BEATS)
        return max(0, self._moved_at + pause - time.monotonic())

    def _is_time_to_go_on(self) -> bool:
        """Not in the midst of a remark, whose other letters would be taken for keys."""
        place = self._call.places.top
        return self._pause_left() == 0 and not (place.typed or place.unfinished)

    async def _hear(self) -> None:
        if self._is_behind() or self._prompt() != self._asked or self._is_time_to_go_on():
            self._call.display.withdraw(keeps_message=True)
            raise AskAgain
        await self._catch_up()

    def _prompt(self) -> Prompt:
        label, offered = self._question()
        table: Table = "company" if self._talk.may_chat else ""
        return Prompt(label, (*offered, _LEAVE), escape=_LEAVE.key, table=table)

    def _question(self) -> tuple[str, list[Choice]]:
        turn, facts, party = self._display.shown.turn, self._table.facts, self._feed.party
        if self.has_seat:
            return "A seat is kept for you in the next round.", [_GO_TO_KEPT_SEAT]
        if facts.next_round:
            return "The next round has begun.", [_WATCH_NEXT]
        if party.has_open_seat:
            return "The round is over. The next has an open seat.", [_GO_TO_OPEN_SEAT, _PLAY_BACK]
        has_asked = self._call.player.id in party.asking
        asking = [_ASK_FOR_SEAT] if party.has_room and not has_asked else []
        if turn is None:
            why = "your seat in the next" if has_asked else "any rematch"
            return f"The round is over. Stay for {why}.", [*asking, _PLAY_BACK]
        name = self._display.screen.seats.name(turn)
        return f"Waiting for {name}{'' if facts.is_there(turn) else ', who is not on'}.", asking

    async def _ask(self) -> str:
        call, self._asked = self._call, self._prompt()
        actions = self._display.with_card_key(self._chat.actions())
        excuse = call.waiter.excused() if any(self._table.facts.are_on) else nullcontext()
        with excuse, alongside(self._keep_time()):
            return await ask(call, self._asked, actions)

    async def _keep_time(self) -> None:
        call = self._call
        while left := self._display.time_left():
            await asyncio.sleep(until_next_step(left))
            if not call.hall.meter.busy:  # a crowd of watchers can wait for the next move
                call.display.touch()
                call.console.wake()
        while left := self._pause_left():
            await asyncio.sleep(left + 0.02)  # a timer may fire just before its moment
            call.waiter.hear_news()
