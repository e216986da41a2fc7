"""Playing the house round after round."""

from door.base.errors import Refused, Stale
from door.base.text import dollars
from door.call.addresses import of_game
from door.call.asking import Actions, ask, forgiving
from door.call.call import Call
from door.call.characters import CHARACTERS
from door.call.entries import collect_money
from door.call.exits import AskAgain, ToMenu
from door.core.play.house import HouseTable, sit_at_house
from door.tables.coach import coaching
from door.tables.display import TableDisplay
from door.tables.games import short_title
from door.tables.question import Purse
from door.tables.review.show import show_review
from door.tables.seats import facing_house
from door.tables.sharing import sharing
from door.tables.turn import announce_awards, seated_at, take_turn
from door.ui.prompt import TO_MENU, Choice, Prompt
from engine.games import GAMES

_MATCH, _ALONE = Choice("m", "match"), Choice("m", "play alone")
_OPPONENT, _REVIEW = Choice("o", "opponent"), Choice("v", "review")
_AGAIN = Prompt("The game is over. Play again?", (Choice("p", "play again"),))


async def play_house(call: Call, game: str) -> None:
    chosen = call.options.chosen
    with call.addresses.at(of_game(game)), call.player.position.at(game):
        table = await sit_at_house(call.player, game, chosen.opponent, chosen.match)
        await HouseTurns(table, TableDisplay(call, table, facing_house(table.level))).run()


class HouseTurns:
    def __init__(self, table: HouseTable, display: TableDisplay) -> None:
        self.call = display.call
        self.table = table
        self.display = display
        table.forced_move = self.display.screen.forced_move
        self._moves_waiting = 0

    async def run(self) -> None:
        call, table = self.call, self.table
        call.player.note_bankroll(table.bankroll)
        self.display.take_seat()
        with (
            seated_at(table),
            call.at("table", self.display.scene, game=table.game, on_news=self._hear),
        ):
            if table.is_over:  # the caller missed its end, so Enter must not repeat its bet
                await self._round_over()
                table.last_bets = ()
            while True:
                try:
                    with forgiving(call):
                        await self._take_turn()
                except Stale:
                    await self._start_over()
                if table.is_over:
                    announce_awards(call, table)
                    await self._round_over()

    async def _take_turn(self) -> None:
        table = self.table
        earning = await collect_money(self.call) if table.between_rounds else ""
        bankroll = self.call.player.bankroll
        if table.rules.solitaire and self.display.shown.over:
            # A new card counts from its first roll, so no stray key may start one.
            await ask(self.call, _AGAIN, self._actions())
            self.display.take_seat()
        elif table.between_rounds and bankroll < table.limits[0] and not table.rules.solitaire:
            self.call.display.say(earning or await _without_money(self.call))
        purse = Purse(
            bankroll, table.limits, table.rules.may_be_free, table.last_bets, table.worse_seat_above
        )
        await take_turn(self.display, table, self._actions(), purse)

    async def _round_over(self) -> None:
        self.table.next_round()
        try:
            self.table.require_open()
        except Refused as closed:
            raise Refused(f"{self.display.screen.outcome(self.display.shown)} {closed}") from None
        self.display.reseat(facing_house(self.table.level))

    async def _start_over(self) -> None:
        is_void = await self.table.is_void()
        await self.table.reload()
        self.call.player.note_bankroll(self.table.bankroll)
        self.display.reseat(facing_house(self.table.level))
        self.display.take_seat()
        if is_void:
            self.call.display.warn("The sysop has voided that round, so it costs you nothing.")
        else:
            self.call.display.warn("That round has lapsed: a new season began while it was open.")

    def _actions(self) -> Actions:
        table = self.table
        actions = coaching(self.display, table)
        if table.may_choose_match:
            actions[_ALONE if table.wants_match else _MATCH] = self._switch_match
        if table.may_choose_opponent:
            actions[_OPPONENT] = self._next_opponent
        if table.between_rounds and table.last_round:
            actions[_REVIEW] = self._review
            if self.display.is_good_round:
                actions |= sharing(self.display, of_game(table.game))
        if not table.has_stake_down:
            actions[TO_MENU] = leave
        return actions

    async def _review(self) -> None:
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
        self.display.reseat(facing_house(self.table.level))
        self.display.take_seat()

    async def _hear(self) -> None:
        call = self.call
        before, self._moves_waiting = self._moves_waiting, await call.player.moves_waiting()
        call.display.touch()
        if self._moves_waiting > before:
            call.display.announce("Another caller is waiting for your move in the lobby.")
            call.options.play("alert")


async def leave() -> None:
    raise ToMenu


async def _without_money(call: Call) -> str:
    """What can still be played, and when money comes. It must fit one row."""
    offers, due = call.hall.config.offers, await call.player.next_money()
    free = [short_title(key) for key, game in GAMES.items() if game.may_be_free and offers(key)]
    play = f"Free: {', '.join(free)}." if free else "You have too little to bet."
    if call.player.is_guest:
        return f"{play} Sign up to start afresh." if call.may_sign_up else play
    if due:
        return f"{play} Tomorrow brings you {dollars(due)}."
    return f"{play} Finish your open rounds." if (await call.player.worth())[1] else play
