"""Sitting at a table with another caller, who may or may not be there."""

from contextlib import nullcontext

from msgspec.structs import replace

from door.base.errors import Stale
from door.base.names import PAST_PLAYER
from door.base.text import dollars
from door.call.addresses import of_round
from door.call.asking import Actions, ask, confirm_at_table, forgiving
from door.call.call import Call
from door.call.exits import AskAgain, GetUp, Remark
from door.core.play.live import LiveTable, sit_at
from door.core.play.table import Views
from door.tables import events
from door.tables.live.chat import Chat
from door.tables.live.clock import TableClock
from door.tables.live.display import LiveDisplay, SeriesResult, refusal_line
from door.tables.question import Purse
from door.tables.review import show_review
from door.tables.seats import EMPTY_SEAT, YOU, Seats, Sitter, seated
from door.tables.sharing import sharing
from door.tables.turn import commit_and_show, seated_at, show_committed, take_turn, without_hints
from door.ui.input.keys import ENTER
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt, ending_with_enter

_ENDINGS = {
    "lapsed": "That round has lapsed with the season.",
    "void": "The sysop has voided that round, so nobody wins or loses by it.",
}
_REMOVED = Sitter(PAST_PLAYER)
_REMATCH = Choice("r", "rematch", guarded=True)
_REVIEW, _PLAY_BACK = Choice("v", "review"), Choice("p", "play back")
_LEAVE, _RESIGN = Choice("q", "lobby"), Choice("!", "resign", spare=True)
_ACCEPT = tuple(Choice(key, "accept", id="accept", guarded=True) for key in "ay")
_DECLINE = Choice("n", "decline", id="decline"), Choice("d", "", id="decline")
_NEXT_ROUND = Choice(ENTER, "next round", id="next"), Choice("y", "next round", id="next")


async def play_caller(call: Call, first_round: int) -> None:
    """Returns when the caller gets up, which pauses the round but not a turn clock."""
    round_id: int | None = first_round
    with call.hall.notifications.at_live_table(), call.addresses.at(of_round(first_round)):
        while round_id is not None:
            call.addresses.here = of_round(round_id)
            try:
                table = await sit_at(call.player, round_id)
                await _LiveTurns(call, table, is_rematch=round_id != first_round).run()
            except GetUp as getting_up:
                round_id = getting_up.to_round


class _LiveTurns:
    def __init__(self, call: Call, table: LiveTable, is_rematch: bool) -> None:
        self.call = call
        self.table = table
        self._is_rematch = is_rematch
        self.display = LiveDisplay(call, table, self._seats(), self._pause)
        self._unseen: Views = []
        self._chat = Chat(call, table, self._hear_while_talking)
        self._has_changed = False  # while the caller talked, so the question under that is stale
        self._overlays = events.overlay(call, table)
        self._clock = TableClock(call, table, lambda: self._opponent)
        self._result: SeriesResult | None = None  # once the caller has gone on to it

    async def run(self) -> None:
        call, table = self.call, self.table
        call.player.note_bankroll(table.bankroll)
        with (
            seated_at(table),
            self._clock.watching(),
            call.at("table", self._scene, game=table.game, on_news=self._hear),
            call.player.position.at(table.game),
        ):
            self.display.take_seat()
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

    @property
    def _opponent(self) -> str:
        seats = self._seats()
        return seats.name(seats.opponents[0])

    def _seats(self) -> Seats:
        seating = self.table.seating
        said = seating.said if self.call.options.chosen.chat else ""
        nobody = _REMOVED if self.table.state == "done" else EMPTY_SEAT
        other = Sitter(seating.other, said=said) if seating.other else nobody
        return replace(
            seated(YOU, self.table.seat, other), has_room=not self.call.console.is_terminal
        )

    def _scene(self) -> Scene:
        if (seats := self._seats()) != self.display.screen.seats:  # as when chat is muted
            self.display.reseat(seats)
        scene = self._result.scene(seats) if self._result else self.display.scene()
        over = (part for each in (*self._overlays, self._chat) for part in each.parts())
        return replace(scene, parts=[*scene.parts, *self._clock.parts(), *over])

    async def _next(self) -> None:
        table, self._has_changed = self.table, False
        if self._unseen:
            await self._show_unseen(pauses=True)
            return
        self._clock.catch_up()
        if table.state != "done":
            self._result = None
        if table.state == "offered":
            await (self._answer_offer() if table.seat else self._await_answer())
        elif table.state != "open":
            await self._afterwards()
        elif table.view().turn == table.seat:
            purse = Purse(self.call.player.bankroll, table.limits, table.rules.may_be_free)
            await take_turn(self.display, table, self._actions(), purse)
        else:
            may_come = table.seating.other_is_on or table.seating.is_on_clock
            await self._ask(_waiting(table, self._opponent), is_excused=may_come)

    async def _show_unseen(self, *, pauses: bool) -> None:
        views, self._unseen = self._unseen, []
        self.call.display.hush()
        await show_committed(self.display, self.table, views, at_once=True, pauses=pauses)

    async def _ask(self, prompt: Prompt, *, is_excused: bool = False) -> str:
        """Waiting for someone who may come is not idling."""
        with self.call.waiter.excused() if is_excused else nullcontext():
            pressed = await ask(self.call, prompt, self._actions())
        if pressed == _LEAVE.key:
            raise GetUp
        return pressed

    async def _pause(self, prompt: Prompt) -> None:
        """The roll is still to be shown, so a remark is dealt with here."""
        while True:
            try:
                await ask(
                    self.call,
                    ending_with_enter(prompt),
                    self.display.with_card_key(self._actions()),
                )
                return
            except Remark as remark:
                await self._chat.offer(str(remark))

    async def _await_answer(self) -> None:
        seating = self.table.seating
        may_come = seating.other_is_on or not seating.other
        await self._ask(_own_offer(self.table), is_excused=may_come)
        await self._call_off("The challenge is withdrawn, and your stake is back.")

    async def _answer_offer(self) -> None:
        table = self.table
        offer = _their_offer(table, self._opponent, self._is_rematch)
        if await self._ask(offer) == "decline":
            await self._call_off("The challenge is declined.")
        await commit_and_show(self.display, table, table.accept())

    async def _call_off(self, done: str) -> None:
        await self.table.call_off()
        self.call.display.announce(done)
        raise GetUp

    async def _afterwards(self) -> None:
        if self.table.state == "withdrawn":
            self.call.display.announce(refusal_line(self.table.seating, self.call.fit_name))
            raise GetUp
        if self.table.state in _ENDINGS:
            self.call.display.announce(_ENDINGS[self.table.state])
            raise GetUp
        ended = _prompt("The match is over.", _REMATCH, _PLAY_BACK)
        pressed = await self._ask(ended if self._result else _after_round(self.table))
        if pressed == _REMATCH.key:
            raise GetUp(await self.table.rematch())
        if pressed == _REVIEW.key:
            await show_review(self.display, self.table.record())
        elif pressed == _PLAY_BACK.key:
            for showing in events.play_back(self.call, self.table.row.id):
                await showing
        elif self.table.next_round:
            await show_committed(self.display, self.table, await self.table.go_on())
            self.call.waiter.hear_news()  # of those who follow the series to this round
        else:
            self._result = SeriesResult(self.table, await self.table.winners())

    def _actions(self) -> Actions:
        actions = without_hints(self.call, self.table.hint)
        if self.table.may_chat:
            actions[Choice('"', "chat")] = self._chat.talk
        actions |= self._clock.actions()
        if self.table.seating.in_series and self.table.state == "open":
            actions[_RESIGN] = self._resign
        if self.table.state == "done" and not self.table.next_round:
            actions |= sharing(self.display, of_round(self.table.row.id))
        return actions

    async def _resign(self) -> None:
        call, stake = self.call, self.table.view().staked
        cost = f", and lose {dollars(stake)}" if stake else ""
        if await confirm_at_table(call, f"Resign the whole match{cost}?", _RESIGN.key):
            await self.table.resign()
            call.hall.notifications.hurry()

    def _standing(self) -> object:
        """All that the question depends on."""
        table, seating = self.table, self.table.seating
        is_waiting = table.state == "open" and not seating.my_move
        return table.revision, is_waiting and (seating.other_is_on, seating.is_on_clock)

    async def _hear_while_talking(self) -> None:
        if self.display.shown != self.table.view():  # a roll is waiting to be shown
            await self._chat.catch_up()
            return
        before = self._standing()
        await self._look_again()
        self._has_changed |= self._standing() != before
        if self._unseen:
            await self._show_unseen(pauses=False)

    async def _hear(self) -> None:
        table, before, revision = self.table, self._standing(), self.table.revision
        await self._look_again()
        if self._has_changed or self._standing() != before:
            # The other caller's coming or going must not wipe what was said a moment before.
            self.call.display.answered(keeps_message=table.revision == revision)
            raise AskAgain
        self._clock.catch_up()
        if table.state == "done" and not table.next_round and await table.rematch_offer():
            self.call.display.announce(
                f"{self._opponent} offers a rematch: {self.call.how_to(_REMATCH)}."
            )

    async def _look_again(self) -> None:
        self._unseen += await self.table.catch_up()
        self.display.reseat(self._seats())
        await self._catch_up_overlays()
        if not self._unseen:
            self.call.player.note_bankroll(self.table.bankroll)

    async def _catch_up_overlays(self) -> None:
        for each in (self._chat, *self._overlays):
            await each.catch_up()


def _own_offer(table: LiveTable) -> Prompt:
    label = f"Your challenge to {table.seating.other or 'anyone'} stands for seven days."
    return _prompt(label, Choice("w", "withdraw", weight="quiet"))


def _their_offer(table: LiveTable, opponent: str, is_rematch: bool) -> Prompt:
    offered = [*_ACCEPT]
    if is_rematch:  # or the A of "rats" would accept what its R had opened
        offered[0] = replace(offered[0], does="", how="word")
    if table.has_both_players:
        offered += _DECLINE
    length = f", best of {table.seating.best_of}" if table.seating.in_series else ""
    label = f"{opponent} will play you for {dollars(table.view().staked)}{length}."
    return _prompt(label, *offered)


def _waiting(table: LiveTable, opponent: str) -> Prompt:
    if table.seating.other_is_on:
        return _prompt(f"Waiting for {opponent}.")
    if table.seating.is_on_clock:
        return _prompt(f"Waiting for {opponent} to call back.")
    return _prompt(f"Waiting for {opponent}, who is not on.")


def _after_round(table: LiveTable) -> Prompt:
    in_series = table.seating.in_series
    if in_series is None:
        return _prompt("The round is over.", _REMATCH, _REVIEW, _PLAY_BACK)
    if table.next_round:
        return _prompt(f"Ready for round {in_series.before.played + 2}?", *_NEXT_ROUND, _REVIEW)
    return _prompt("That ends the match.", Choice(ENTER, "result"), _REMATCH, _REVIEW)


def _prompt(label: str, *offered: Choice) -> Prompt:
    return Prompt(label, (*offered, _LEAVE), escape=_LEAVE.key, table="company")
