"""Sitting at one round with other callers, who may or may not be there."""

from contextlib import nullcontext

from msgspec.structs import replace

from door.base.cycles import weakly
from door.base.errors import Stale
from door.base.text import dollars
from door.call.addresses import of_round
from door.call.asking import Actions, ask, confirm_at_table, forgiving
from door.call.call import Call
from door.call.exits import AskAgain, GetUp, Remark
from door.core.play import party_news
from door.core.play.live import LiveTable
from door.core.play.party_news import PartyNews
from door.core.play.table import Views
from door.core.rounds.seating import Seating
from door.tables import events
from door.tables.live import challenge, prompts
from door.tables.live.afterwards import Afterwards, following, offer_line
from door.tables.live.chat import Chat
from door.tables.live.clock import TableClock
from door.tables.live.display import LiveDisplay, refusal_line
from door.tables.live.roster import UNDER_SEATS, leader_line, seats_scene
from door.tables.live.sitters import seats_for
from door.tables.live.waiting_room import WaitingRoom
from door.tables.question import Purse
from door.tables.seats import Seats
from door.tables.sharing import sharing
from door.tables.turn import seated_at, show_committed, take_turn, without_hints
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt, ending_with_enter

_ENDINGS = {
    "lapsed": "That round has lapsed with the season.",
    "void": "The sysop has voided that round, so nobody wins or loses by it.",
}
_RESIGN = Choice("!", "resign", spare=True)


class LiveTurns:
    def __init__(self, call: Call, table: LiveTable, before: "LiveTurns | None") -> None:
        """`before` is the round from which the caller has just come on to this."""
        self.call = call
        self.table = table
        self._is_rematch = before is not None
        self.display = LiveDisplay(call, table, self._seats(), weakly(self._pause))
        self._unseen: Views = []
        earlier_chat = before._chat if before else None
        among_friends = not table.seating.party.is_challenge
        on_news = weakly(self._hear_while_talking)
        self._chat: Chat = Chat(call, table, on_news, earlier_chat, among_friends=among_friends)
        self._has_changed = False  # while the caller talked, so the question under that is stale
        self._overlays = events.overlay(call, table)
        self._clock = TableClock(call, table, weakly(self._mover))
        self._room = WaitingRoom(call, table)
        self._afterwards: Afterwards = Afterwards(self.display)
        self._news: PartyNews | None = None  # read only while no round is in play
        self._told: set[str] = set()  # of the tally and the next round
        has_just_sat = before is not None and before._afterwards.has_sat_at_next
        self._shows_start = has_just_sat and table.state != "offered"

    async def run(self) -> None:
        """Ends only by an exception, such as GetUp."""
        call, table = self.call, self.table
        await self._read_news()
        with (
            seated_at(table),
            self._clock.watching(),
            self._room.keeping_seat(),
            call.at("table", self._scene, game=table.game, on_news=self._hear),
            call.player.position.at(table.game),
        ):
            self._take_seat()
            await self._catch_up_overlays()
            while True:
                try:
                    with forgiving(call):
                        await self._next()
                except Remark as remark:
                    await self._chat.offer(str(remark))
                except Stale:
                    await table.settle_if_overdue()
                    await self._look_again()
                call.hall.notifications.hurry()

    def _take_seat(self) -> None:
        self.table.wake_clock()
        if self._shows_start:
            self._begin(self.table.rewind())
            return
        self.call.player.note_bankroll(self.table.bankroll)
        if not self._is_in_waiting_room:
            self.display.take_seat()

    def _begin(self, views: Views) -> None:
        """The seats may have been drawn or closed up, so nothing of the offer stays on show."""
        self.display.shown, self._unseen = views[0], views[1:]
        self.call.options.play("alert")

    @property
    def _is_in_waiting_room(self) -> bool:
        return not (self.table.seating.party.is_challenge or self.table.has_begun)

    @property
    def _following(self) -> Seating | None:
        return following(self.table, self._news)

    def _seats(self) -> Seats:
        return seats_for(self.call, self.table.seating)

    def _mover(self) -> str:
        """Whom the caller is waiting for; at a table of two, the other."""
        seats, turn = self._seats(), self.table.row.turn
        return seats.name(seats.opponents[0] if turn is None or turn == seats.mine else turn)

    def _scene(self) -> Scene:
        if (seats := self._seats()) != self.display.screen.seats:  # as when chat is muted
            self.display.reseat(seats)
        if self._news and self._is_in_waiting_room:
            scene = seats_scene(self.call, replace(self._news, current=self.table.seating))
            return replace(scene, parts=[*scene.parts, *self._chat.parts(UNDER_SEATS)])
        result = self._afterwards.result
        scene = result.scene(seats) if result else self.display.scene()
        over = (part for each in (*self._overlays, self._chat) for part in each.parts())
        return replace(scene, parts=[*scene.parts, *self._clock.parts(), *over])

    async def _next(self) -> None:
        table, self._has_changed = self.table, False
        if self._unseen:
            await self._show_unseen(pauses=True)
            return
        self._clock.catch_up()
        self._clock.tell_missed_turns()
        if table.state != "done":
            self._afterwards.result = None
        if table.state == "offered":
            await self._before_it_begins()
        elif table.state != "open":
            await self._after_it_ends()
        elif table.view().turn == table.seat:
            purse = Purse(self.call.player.bankroll, table.limits, table.rules.may_be_free)
            await take_turn(self.display, table, self._actions(), purse)
        else:
            may_come = table.seating.other_is_on or table.seating.is_on_clock
            await self._ask(self._prompt(), is_excused=may_come)

    def _prompt(self) -> Prompt:
        """When it is not the caller's move."""
        table = self.table
        if table.state == "open":
            return prompts.waiting(table, self._mover())
        if table.state != "offered":
            has_result = self._afterwards.result is not None
            return prompts.after_round(table, self._following, has_result=has_result)
        if self._is_in_waiting_room:
            return self._room.prompt()
        return challenge.prompt(table, self._mover(), self._is_rematch)

    async def _show_unseen(self, *, pauses: bool) -> None:
        views, self._unseen = self._unseen, []
        self._chat.move_on()
        self.call.display.hush()
        await show_committed(self.display, self.table, views, at_once=True, pauses=pauses)

    async def _ask(self, prompt: Prompt, *, is_excused: bool = False) -> str:
        """Waiting for someone who may come is not idling."""
        with self.call.waiter.excused() if is_excused else nullcontext():
            pressed = await ask(self.call, prompt, self._actions())
        if pressed == prompts.LEAVE.key:
            raise GetUp
        return pressed

    async def _pause(self, prompt: Prompt) -> None:
        """The roll is still to be shown, so a remark is dealt with here."""
        while True:
            try:
                await ask(self.call, ending_with_enter(prompt), self._actions())
                return
            except Remark as remark:
                await self._chat.offer(str(remark))

    async def _before_it_begins(self) -> None:
        call, table, seating = self.call, self.table, self.table.seating
        if self._is_in_waiting_room:
            with nullcontext() if seating.own else call.player.in_lobby():
                pressed = await self._ask(self._prompt(), is_excused=True)
            await self._room.obey(pressed)
        elif seating.has_sat:
            may_come = seating.other_is_on or not seating.other
            await challenge.obey(call, table, await self._ask(self._prompt(), is_excused=may_come))
        else:
            self._tell_once(*(self._news.notes if self._news else ()))
            await challenge.obey(call, table, await self._ask(self._prompt()))
        call.hall.notifications.hurry()
        await self._look_again()

    async def _after_it_ends(self) -> None:
        call, table = self.call, self.table
        if table.state != "done":
            call.display.announce(
                _ENDINGS.get(table.state) or refusal_line(table.seating, call.fit_name)
            )
            raise GetUp
        await self._read_news()
        assert self._news is not None
        if sum(each.rounds for each in self._news.standings) > len(table.row.seats):
            self._tell_once(leader_line(call, self._news.standings))
        self._tell_once(offer_line(call, self._following))
        pressed = await self._ask(self._prompt())
        await self._afterwards.obey(pressed, self._news)

    def _tell_once(self, *lines: str) -> None:
        for line in lines:
            if line and line not in self._told:
                self._told.add(line)
                self.call.display.say(line)

    def _actions(self) -> Actions:
        table, seating = self.table, self.table.seating
        is_waiting = self._is_in_waiting_room or (table.state == "open" and not seating.my_move)
        actions = {
            **without_hints(self.call, table.hint),
            **self._chat.actions(is_waiting=is_waiting),
        }
        if self._is_in_waiting_room:
            return {**actions, **self._room.actions()}
        actions = {**self.display.with_card_key(actions), **self._clock.actions()}
        is_in_play = table.state == "open" and table.is_still_in
        if is_in_play and (seating.in_series or not seating.party.is_challenge):
            actions[_RESIGN] = self._resign
        if table.state == "done" and not table.next_round and seating.party.is_public:
            actions |= sharing(self.display, of_round(table.row.id))
        return actions

    async def _resign(self) -> None:
        call, stake = self.call, self.table.view().staked
        what = "the whole match" if self.table.seating.in_series else "this round"
        cost = f", and lose {dollars(stake)}" if stake else ""
        if await confirm_at_table(call, f"Resign {what}{cost}?", _RESIGN.key):
            await self.table.resign()
            call.hall.notifications.hurry()

    def _question_state(self) -> object:
        """All that the question depends on. If this changes, it must be put again."""
        table = self.table
        if table.state == "offered":
            return self._prompt()
        is_waiting = table.state == "open" and not table.seating.my_move
        return table.revision, self._prompt() if is_waiting or table.state == "done" else None

    async def _hear_while_talking(self) -> None:
        if self.display.shown != self.table.view():  # a roll is waiting to be shown
            await self._chat.catch_up()
            return
        before = self._question_state()
        await self._look_again()
        self._has_changed |= self._question_state() != before
        if self._unseen:
            await self._show_unseen(pauses=False)

    async def _hear(self) -> None:
        table, before, revision = self.table, self._question_state(), self.table.revision
        await self._look_again()
        if self._has_changed or self._question_state() != before:
            # Another caller's coming or going must not wipe what was said a moment before.
            self.call.display.withdraw(keeps_message=table.revision == revision)
            raise AskAgain
        self._clock.catch_up()
        if line := offer_line(self.call, self._following):
            self._told.add(line)
            self.call.display.announce(line)

    async def _look_again(self) -> None:
        was_offered = self.table.state == "offered"
        views = await self.table.catch_up()
        if was_offered and views:
            self._begin(views)
        else:
            self._unseen += views
        self.display.reseat(self._seats())
        await self._read_news()
        await self._catch_up_overlays()
        if not self._unseen:
            self.call.player.note_bankroll(self.table.bankroll)

    async def _read_news(self) -> None:
        if self.table.state != "open":
            self._news = await party_news.news_of(self.call.player, self.table.seating.party.id)

    async def _catch_up_overlays(self) -> None:
        for each in (self._chat, *self._overlays):
            await each.catch_up()
