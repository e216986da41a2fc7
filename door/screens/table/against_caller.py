"""Sitting at a table with another caller, who may or may not be there."""

from contextlib import nullcontext

from msgspec.structs import replace

from door.errors import Stale
from door.play import lobby
from door.play.tables.live import LiveTable
from door.play.tables.table import Views
from door.screens.call.asking import Actions, ask, forgiving
from door.screens.call.call import Call
from door.screens.call.exits import AskAgain
from door.screens.call.places import Action
from door.screens.table.chat import Chat
from door.screens.table.display import TableDisplay
from door.screens.table.question import Purse
from door.screens.table.seats import EMPTY_SEAT, YOU, Seats, Sitter, seated
from door.screens.table.turn import commit_and_show, show_committed, take_turn
from door.screens.watching.onlookers import Onlookers
from door.text import dollars
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt


class _Leave(Exception):
    def __init__(self, to_round: int | None = None) -> None:
        self.to_round = to_round


async def play_caller(call: Call, round_id: int | None) -> None:
    """Returns when the caller gets up, which only pauses the round."""
    with call.hall.notifications.at_live_table():
        while round_id is not None:
            try:
                with call.sitting_at(round_id):
                    await _LiveTurns(call, await lobby.sit_at(call.player, round_id)).run()
            except _Leave as leave:
                round_id = leave.to_round


class _LiveTurns:
    def __init__(self, call: Call, table: LiveTable) -> None:
        self.call = call
        self.table = table
        self.display = TableDisplay(call, table, self._seats())
        self._unseen: Views = []
        self._chat = Chat(call, table)
        self._onlookers = Onlookers(call, table)

    async def run(self) -> None:
        call, table = self.call, self.table
        call.player.note_bankroll(table.bankroll)
        with (
            call.at("table", self._scene, game=table.game, on_news=self._hear),
            call.player.position.at(table.game),
        ):
            self.display.take_seat()
            await self._chat.catch_up()
            await self._onlookers.catch_up()
            while True:
                try:
                    with forgiving(call):
                        await self._next()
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
        return seated(
            YOU, self.table.seat, Sitter(seating.other, said=said) if seating.other else EMPTY_SEAT
        )

    def _scene(self) -> Scene:
        if (seats := self._seats()) != self.display.screen.seats:  # as when chat is muted
            self.display.reseat(seats)
        scene = self.display.scene()
        return replace(scene, parts=[*scene.parts, *self._onlookers.parts(), *self._chat.parts()])

    async def _next(self) -> None:
        table = self.table
        if self._unseen:
            views, self._unseen = self._unseen, []
            self.call.display.hush()
            await show_committed(self.display, table, views, at_once=True)
        elif table.state == "offered":
            await (self._answer_offer() if table.seat else self._await_answer())
        elif table.state != "open":
            await self._afterwards()
        elif table.view().turn == table.seat:
            purse = Purse(self.call.player.bankroll, table.limits, table.rules.may_be_free)
            await take_turn(self.display, table, self._actions(), purse)
        elif table.seating.other_is_on:
            with self.call.waiter.excused():
                await self._ask(f"Waiting for {self._opponent}.")
        else:
            await self._ask(f"Waiting for {self._opponent}, who is not on.")

    async def _ask(self, label: str, *offered: Choice) -> str:
        prompt = Prompt(label, (*offered, Choice("q", "lobby")), escape="q")
        pressed = await ask(self.call, prompt, self._actions())
        if pressed == "q":
            raise _Leave
        return pressed

    async def _await_answer(self) -> None:
        seating = self.table.seating
        label = f"Your challenge to {seating.other or 'anyone'} stands for seven days."
        may_come = seating.other_is_on or not seating.other
        with self.call.waiter.excused() if may_come else nullcontext():
            await self._ask(label, Choice("w", "withdraw"))
        await self._call_off("The challenge is withdrawn, and your stake is back.")

    async def _answer_offer(self) -> None:
        table, offered = self.table, [Choice("a", "accept")]
        if table.has_both_players:
            offered.append(Choice("d", "decline"))
        label = f"{self._opponent} will play you for {dollars(table.view().staked)}."
        if await self._ask(label, *offered) == "d":
            await self._call_off("The challenge is declined.")
        await commit_and_show(self.display, table, table.accept())

    async def _call_off(self, done: str) -> None:
        await self.table.call_off()
        self.call.display.announce(done)
        raise _Leave

    async def _afterwards(self) -> None:
        state = self.table.state
        if state != "done":
            endings = {
                "lapsed": "That round has lapsed with the season.",
                "withdrawn": "That challenge is off, and its stake has gone back.",
                "void": "The sysop has voided that round, so nobody wins or loses by it.",
            }
            self.call.display.announce(endings[state])
            raise _Leave
        offered = Choice("r", "rematch", deliberate=True), Choice("v", "review")
        if await self._ask("The round is over.", *offered) == "r":
            raise _Leave(await self.table.rematch())
        from door.screens.table.review import show_review

        await show_review(self.display, self.table.record())

    def _actions(self) -> Actions:
        actions: dict[Choice, Action] = {Choice("?", ""): self._hint}
        if self.table.may_chat:
            actions[Choice('"', "chat")] = self._chat.talk
        return actions

    async def _hint(self) -> None:
        with forgiving(self.call):
            await self.table.hint()

    async def _hear(self) -> None:
        table = self.table

        def standing() -> object:
            return table.revision, table.view().turn != table.seat and table.seating.other_is_on

        before = standing()
        await self._look_again()
        if standing() != before:
            self.call.display.answered()
            raise AskAgain
        if table.state == "done" and await table.rematch_offer():
            self.call.display.announce(f"{self._opponent} offers a rematch: press R.")

    async def _look_again(self) -> None:
        self._unseen += await self.table.catch_up()
        self.display.reseat(self._seats())
        await self._chat.catch_up()
        await self._onlookers.catch_up()
        if not self._unseen:
            self.call.player.note_bankroll(self.table.bankroll)
