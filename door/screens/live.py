"""Sitting at a table with another caller, who may or may not be there."""

from collections.abc import Iterator
from contextlib import contextmanager

from door.errors import Refused, Stale
from door.play.tables.live import LiveTable, challenge
from door.play.tables.table import Views
from door.screens.exits import AskAgain
from door.screens.games import screen_for
from door.screens.prompts import Options, ask_key, ask_text
from door.screens.showing import take_seat
from door.screens.sitting import commit_and_show, forgiving, show_committed
from door.screens.visit import Action, Visit
from door.store import calendar
from door.store.rounds import challenges
from door.text import dollars, tidy

_LONGEST_LINE = 54  # what the message row has room for, after a name


class _Leave(Exception):
    def __init__(self, to_round: int | None = None) -> None:
        self.to_round = to_round


async def sit_at(visit: Visit, round_id: int | None) -> None:
    """Returns when the caller gets up, which only pauses the round."""
    with _watching(visit):
        while round_id is not None:
            seating = await visit.store.read(challenges.seating, visit.signed_in.player, round_id)
            if seating is None:
                raise Stale
            table = LiveTable(seating, visit.hall.chance, visit.store, visit.signed_in)
            try:
                await _Sitting(visit, table).run()
            except _Leave as leave:
                round_id = leave.to_round


@contextmanager
def _watching(visit: Visit) -> Iterator[None]:
    notifications = visit.hall.notifications
    notifications.at_tables += 1
    notifications.hurry()
    try:
        yield
    finally:
        notifications.at_tables -= 1


class _Sitting:
    def __init__(self, visit: Visit, table: LiveTable) -> None:
        self.visit = visit
        self.table = table
        self.screen = screen_for(table.game)(visit, table)
        self._unseen: Views = []

    async def run(self) -> None:
        visit = self.visit
        self._note_company()
        visit.bankroll, visit.on_signal = self.table.bankroll, self._hear
        take_seat(self.screen)
        while True:
            try:
                with forgiving(visit):
                    await self._next()
            except Stale:
                await visit.store.write(calendar.catch_up)  # it may be overdue
                await self._look_again()
            visit.hall.notifications.hurry()

    async def _next(self) -> None:
        visit, table = self.visit, self.table
        visit.extras = {}
        if self._unseen:
            views, self._unseen = self._unseen, []
            visit.display.hush()
            await show_committed(self.screen, table, views, at_once=True)
        elif table.row.state == "offered":
            await (self._answer_offer() if table.seat else self._await_answer())
        elif table.row.state != "open":
            await self._afterwards()
        elif table.view().turn == table.seat:
            visit.extras = self._extras()
            move = await self.screen.ask(table.view())
            await commit_and_show(self.screen, table, table.play(move))
        else:
            where = "" if table.seating.other_is_on else ", who is not on"
            await self._ask(f"Waiting for {self.screen.other}{where}.", ())

    async def _ask(self, label: str, options: Options) -> str:
        self.visit.extras = self._extras()
        keys = {key.lower() for key, _ in options}
        pressed = await ask_key(self.visit, label, (*options, ("Q", "lobby")), {*keys, "q"})
        if pressed == "q":
            raise _Leave
        return pressed

    async def _await_answer(self) -> None:
        whom = self.table.seating.other or "anyone"
        await self._ask(f"Your challenge to {whom} stands for seven days.", (("W", "withdraw"),))
        await self._call_off("The challenge is withdrawn, and your stake is back.")

    async def _answer_offer(self) -> None:
        row = self.table.row
        options = (("A", "accept"), *[("D", "decline")] * (row.player1 is not None))
        label = f"{self.screen.other} will play you for {dollars(row.held)}."
        if await self._ask(label, options) == "d":
            await self._call_off("The challenge is declined.")
        await commit_and_show(self.screen, self.table, self.table.accept())

    async def _call_off(self, done: str) -> None:
        await self.visit.store.write(challenges.call_off, self.visit.signed_in, self.table.row.id)
        self.visit.display.announce(done)
        raise _Leave

    async def _afterwards(self) -> None:
        row = self.table.row
        if row.state != "done":
            lapsed = "That round has lapsed with the season."
            refunded = "That challenge is off, and its stake has gone back."
            self.visit.display.announce(lapsed if row.state == "lapsed" else refunded)
            raise _Leave
        if await self._ask("The round is over.", (("R", "rematch"), ("V", "review"))) == "v":
            from door.screens.review import show_review

            await show_review(self.screen, self.table.record())
        else:
            raise _Leave(await self._rematch())

    async def _rematch(self) -> int:
        """The other seat's offer of one, if it came first; otherwise our own."""
        visit, row, stake = self.visit, self.table.row, self.table.view().staked
        other = row.player0 if self.table.seat else row.player1
        if other is None or row.game not in visit.config.hall.games:
            raise Refused("There can be no rematch of this one.")
        offer = await self._rematch_offer()
        return offer or await challenge(visit.store, visit.signed_in, row.game, stake, other)

    async def _rematch_offer(self) -> int | None:
        row = self.table.row
        wanted = ("offered", row.player0 if self.table.seat else row.player1, row.game)
        tables = await self.visit.store.read(challenges.tables_of, self.visit.signed_in.player)
        offers = (table.row for table in tables)
        return next((o.id for o in offers if (o.state, o.player0, o.game) == wanted), None)

    def _extras(self) -> dict[str, tuple[str, Action]]:
        extras: dict[str, tuple[str, Action]] = {"?": ("", self._no_hints)}
        if self.table.row.player1 and self.visit.config.tables.chat:
            extras['"'] = ("chat", self._chat)
        return extras

    async def _no_hints(self) -> None:
        self.visit.display.warn("There are no hints against another caller.")

    async def _chat(self) -> None:
        visit = self.visit
        with visit.aside("chat"), forgiving(visit):
            options = (("Enter", "send"), ("/chat", "mute or unmute"))
            if line := tidy(await ask_text(visit, "Say:", options, longest=_LONGEST_LINE)):
                await self.table.say(line)
                visit.hall.notifications.hurry()
                visit.display.announce(f"You say: {line}")

    async def _hear(self) -> None:
        def standing() -> object:
            table = self.table
            return table.row.revision, table.row.turn != table.seat and table.seating.other_is_on

        before = standing()
        await self._look_again()
        if standing() != before:
            self.visit.display.answered()
            raise AskAgain
        if self.table.row.state == "done" and await self._rematch_offer():
            self.visit.display.announce(f"{self.screen.other} offers a rematch: press R.")

    async def _look_again(self) -> None:
        self._unseen += await self.table.catch_up()
        self._note_company()
        if not self._unseen:
            self.visit.bankroll = self.table.bankroll

    def _note_company(self) -> None:
        seating, screen = self.table.seating, self.screen
        screen.caller_opposite = seating.other or "Anyone"
        if seating.said not in ("", screen.said) and self.visit.prefs.chat:
            self.visit.display.announce(f"{screen.other} says: {seating.said}")
        screen.said = seating.said
        self.visit.display.touch()
