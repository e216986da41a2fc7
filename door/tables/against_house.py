"""Playing the house round after round, and the Daily."""

from contextlib import AbstractContextManager, nullcontext, suppress

from door.base.errors import Refused, Stale
from door.call.asking import Actions, ask, forgiving, wait_for_key
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.exits import AskAgain, ToMenu
from door.call.places import Action
from door.core.play.house import HouseTable, sit_at_house
from door.features.bailout.screens import collect_way_back, without_money
from door.features.daily.service.table import DailyTable, sit_at_daily
from door.tables.closing_time import ClosingTime
from door.tables.display import TableDisplay
from door.tables.question import HINT, NO_HINT, ODDS, Purse
from door.tables.seats import YOU, Seats, house_player, seated
from door.tables.turn import new_badges, take_turn
from door.ui.page import Scene
from door.ui.prompt import Choice, Prompt

DAILY_TABLE = "the daily"  # which is no game's key
CUP_TABLE = "the cup"
LADDER_TABLE = "the ladder at "  # and then a game's key

_MATCH, _ALONE = Choice("m", "match"), Choice("m", "play alone")
_OPPONENT, _REVIEW, _LEAVE = Choice("o", "opponent"), Choice("v", "review"), Choice("q", "menu")
_LAST_DAILY = Choice("v", "review your last Daily")
_AGAIN = Prompt("The game is over. Play again?", (Choice("p", "play again"),))


async def play_house(call: Call, game: str) -> None:
    chosen = call.options.chosen
    with call.sitting_at(game), call.player.position.at(game):
        table = await sit_at_house(call.player, game, chosen.opponent, chosen.match)
        await _HouseTurns(call, table).run()


async def play_daily(call: Call) -> None:
    from door.features.daily.screens.today import show_standing

    with call.sitting_at(DAILY_TABLE), call.player.position.at("daily"):
        if not await show_standing(call):
            table = await sit_at_daily(call.player)
            with suppress(_CardPlayed):
                await _DailyTurns(call, table).run()
            await show_standing(call, table.today.day)


class _HouseTurns:
    def __init__(self, call: Call, table: HouseTable, title: str = "") -> None:
        self.call = call
        self.table = table
        self.display = TableDisplay(call, table, self._seats(), title)
        table.forced_move = self.display.screen.forced_move
        self._moves_waiting = 0

    async def run(self) -> None:
        call, table = self.call, self.table
        call.player.note_bankroll(table.bankroll)
        self.display.take_seat()
        with call.at("table", self._scene, game=table.game, on_news=self._hear), self._seated():
            while True:
                try:
                    with forgiving(call):
                        await self._take_turn()
                except Stale:
                    await self._start_over()
                if table.is_over:
                    new_badges(call, table)
                    await self._round_over()

    def _scene(self) -> Scene:
        return self.display.scene()

    def _seated(self) -> AbstractContextManager[None]:
        return nullcontext()

    async def _take_turn(self) -> None:
        table = self.table
        way_back = await collect_way_back(self.call) if table.between_rounds else ""
        bankroll = self.call.player.bankroll
        if table.rules.solitaire and self.display.shown.over:
            # A new card counts from its first roll, so no stray key may start one.
            await ask(self.call, _AGAIN, self._actions())
            self.display.take_seat()
        elif table.between_rounds and bankroll < table.limits[0] and not table.rules.solitaire:
            self.call.display.say(way_back or await without_money(self.call))
        purse = Purse(
            bankroll, table.limits, table.rules.may_be_free, table.last_bets, table.worse_seat_above
        )
        await take_turn(self.display, table, self._actions(), purse)

    def _seats(self) -> Seats:
        return seated(YOU, self.table.seat, house_player(CHARACTERS[self.table.level]))

    async def _round_over(self) -> None:
        self.table.next_round()
        try:
            self.table.require_open()
        except Refused as closed:
            raise Refused(f"{self.display.screen.outcome(self.display.shown)} {closed}") from None
        self.display.reseat(self._seats())

    async def _start_over(self) -> None:
        is_void = await self.table.is_void()
        await self.table.reload()
        self.call.player.note_bankroll(self.table.bankroll)
        self.display.reseat(self._seats())
        self.display.take_seat()
        if is_void:
            self.call.display.warn("The sysop has voided that round, so it costs you nothing.")
        else:
            self.call.display.warn("That round has lapsed: a new season began while it was open.")

    def _actions(self) -> Actions:
        table = self.table
        actions: dict[Choice, Action] = {HINT: self._hint} if table.has_hint else {ODDS: self._odds}
        if table.may_choose_match:
            actions[_ALONE if table.wants_match else _MATCH] = self._switch_match
        if table.may_choose_opponent:
            actions[_OPPONENT] = self._next_opponent
        if table.between_rounds and table.last_round:
            actions[_REVIEW] = self._review
        if not table.has_stake_down:
            actions[_LEAVE] = _leave
        return actions

    async def _hint(self) -> None:
        from door.tables.coach import give_hint

        await give_hint(self.display, self.table)

    async def _odds(self) -> None:
        from door.tables.coach import show_odds

        await show_odds(self.display)

    async def _review(self) -> None:
        from door.tables.review import show_review

        assert self.table.last_round is not None
        await show_review(self.display, self.table.last_round)

    async def _next_opponent(self) -> None:
        self._change_opponent(opponent=(self.table.level + 1) % len(CHARACTERS))
        character = CHARACTERS[self.table.level]
        self.call.display.announce(f"{character.name} sits down: {character.about}.")
        if self.table.small_stakes:
            self.call.display.say("Plays for $1 at most.")
        raise AskAgain

    async def _switch_match(self) -> None:
        self._change_opponent(match=not self.table.wants_match)
        raise AskAgain

    def _change_opponent(self, **options: int) -> None:
        self.call.options.change(**options)
        chosen = self.call.options.chosen
        self.table.choose_opponent(chosen.opponent, chosen.match)
        self.display.reseat(self._seats())
        self.display.take_seat()

    async def _hear(self) -> None:
        call = self.call
        before, self._moves_waiting = self._moves_waiting, await call.player.moves_waiting()
        call.display.touch()
        if self._moves_waiting > before:
            call.display.announce("Another caller is waiting for your move in the lobby.")
            call.options.play("alert")


class _CardPlayed(Exception):
    """The Daily's table is left for the screen that says how the caller stands."""


class _DailyTurns(_HouseTurns):
    """Only earlier days have a review: today's would tell others how its dice are best played."""

    def __init__(self, call: Call, table: DailyTable) -> None:
        super().__init__(call, table, f"Daily {table.rules.title}")
        self._has_days_over = table.has_days_over
        self._closing = ClosingTime(call, table)

    def _scene(self) -> Scene:
        return self._closing.over(super()._scene())

    def _seated(self) -> AbstractContextManager[None]:
        return self._closing.ticking()

    def _actions(self) -> Actions:
        actions: dict[Choice, Action] = {NO_HINT: self._hint}
        if self.table.between_rounds:
            if self._has_days_over:
                actions[_LAST_DAILY] = self._review
            actions[_LEAVE] = _leave
        return actions

    async def _review(self) -> None:
        from door.features.daily.screens.past import review_dailies

        with self.call.aside("review"):
            await review_dailies(self.call)

    async def _hint(self) -> None:
        with forgiving(self.call):
            await self.table.hint()

    async def _round_over(self) -> None:
        await wait_for_key(self.call, "That was today's attempt. Press Enter to see how you stand.")
        raise _CardPlayed

    async def _start_over(self) -> None:
        raise Refused("The day has turned, and that Daily is over. There are new dice now.")


async def _leave() -> None:
    raise ToMenu
