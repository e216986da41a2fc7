"""Playing the house, round after round."""

from door.errors import Refused, Stale
from door.play.tables.house import SKILL_GAMES, DailyTable, HouseTable
from door.screens.characters import CHARACTERS
from door.screens.exits import AskAgain
from door.screens.games import screen_for
from door.screens.games.base import AnyView, GameScreen
from door.screens.prompts import wait_for_key
from door.screens.showing import take_seat
from door.screens.sitting import commit_and_show, forgiving, leave_table
from door.screens.visit import Action, Visit
from door.store.accounts import ledger
from door.store.db.tx import Tx
from door.store.rounds import challenges
from engine.games import GAMES
from engine.opponents import STRONGEST
from engine.record import Record


async def play_house(visit: Visit, game: str) -> None:
    table = HouseTable(game, visit.hall.chance, visit.store, visit.signed_in)
    table.wanted_level, table.wants_match = visit.prefs.opponent, visit.prefs.match
    await table.reload()
    await _Sitting(visit, table).run()


async def play_daily(visit: Visit) -> None:
    if visit.is_guest:
        raise Refused("The Daily is for callers with an account, so that its dice stay secret.")
    await visit.store.catch_up()
    table = DailyTable("yahtsee", visit.hall.chance, visit.store, visit.signed_in)
    await table.reload()
    if table.attempt and table.attempt.state != "open":
        raise Refused("You have had today's attempt. There are new dice tomorrow.")
    await _DailySitting(visit, table).run()


def _news(tx: Tx, player: int) -> tuple[int, int]:
    """The bankroll, and how many other callers are waiting for a move."""
    return ledger.bankroll(tx, player), sum(
        table.my_move for table in challenges.tables_of(tx, player)
    )


class _Sitting:
    def __init__(self, visit: Visit, table: HouseTable) -> None:
        self.visit = visit
        self.table = table
        self.screen: GameScreen = screen_for(table.game)(visit, table)
        self.finished: Record | None = None  # the last round, for its review
        self._waiting = 0

    async def run(self) -> None:
        visit = self.visit
        self._require_open()
        visit.bankroll, visit.on_signal = self.table.bankroll, self._hear
        take_seat(self.screen)
        while True:
            try:
                with forgiving(visit):
                    await self._take_turn()
            except Stale:
                await self._start_over()
            if self.table.played.over:
                await self._round_over()

    async def _take_turn(self) -> None:
        view = self.table.view()
        self.visit.extras = self._extras(view)
        move = await self.screen.ask(view)
        self.visit.extras = {}
        await commit_and_show(self.screen, self.table, self.table.play(move))

    async def _round_over(self) -> None:
        self.finished = self.table.record()
        # Enter repeats the bets that opened the round.
        opening = self.finished.moves[: [*self.finished.moves, "roll"].index("roll")]
        self.screen.last_bets = [move for move in opening if move.startswith("bet")]
        self.table.next_round()
        self._require_open()

    async def _start_over(self) -> None:
        await self.table.reload()
        self.visit.bankroll = self.table.bankroll
        take_seat(self.screen)
        self.visit.display.warn("That round has lapsed: a new season began while it was open.")

    def _require_open(self) -> None:
        if self.table.row is None and self.table.game not in self.visit.config.hall.games:
            result = self.screen.outcome(self.screen.shown) + " " if self.finished else ""
            raise Refused(f"{result}The sysop has closed {GAMES[self.table.game].title}.")

    def _extras(self, view: AnyView) -> dict[str, tuple[str, Action]]:
        between_rounds, game = self.table.row is None, self.table.game
        extras: dict[str, tuple[str, Action]] = {}
        at_a_choice = game in SKILL_GAMES and not between_rounds
        extras["?"] = ("hint", self._hint) if at_a_choice else ("odds", self._odds)
        if between_rounds:
            if game == "yahtsee":
                extras["m"] = ("play alone" if self.table.wants_match else "match", self._match)
            if game in SKILL_GAMES and (game != "yahtsee" or self.table.wants_match):
                extras["o"] = ("opponent", self._next_opponent)
            if self.finished:
                extras["v"] = ("review", self._review)
            extras["q"] = ("menu", leave_table)
        return extras

    async def _hint(self) -> None:
        from door.screens.coach import give_hint

        await give_hint(self.screen, self.table)

    async def _odds(self) -> None:
        from door.screens.coach import show_odds

        await show_odds(self.screen)

    async def _review(self) -> None:
        from door.screens.review import show_review

        assert self.finished is not None
        await show_review(self.screen, self.finished)

    async def _next_opponent(self) -> None:
        level = self.visit.prefs.opponent = (self.table.level + 1) % len(CHARACTERS)
        self._reseat()
        character = CHARACTERS[level]
        stakes = (
            "" if level == STRONGEST or self.table.game == "yahtsee" else " Plays for $1 at most."
        )
        self.visit.display.announce(f"{character.name} sits down: {character.about}.{stakes}")
        raise AskAgain

    async def _match(self) -> None:
        self.visit.prefs.match = not self.table.wants_match
        self._reseat()
        raise AskAgain

    def _reseat(self) -> None:
        prefs = self.visit.prefs
        self.table.wanted_level, self.table.wants_match = prefs.opponent, prefs.match
        self.table.next_round()
        self.screen.last_bets = []
        self.visit.prefs_changed()
        take_seat(self.screen)

    async def _hear(self) -> None:
        visit = self.visit
        visit.bankroll, waiting = await visit.store.read(_news, visit.signed_in.player)
        visit.display.touch()
        if waiting > self._waiting:
            visit.display.announce("Another caller is waiting for your move in the lobby.")
            visit.play("alert")
        self._waiting = waiting


class _DailySitting(_Sitting):
    """No hints, and no review: either would tell others how today's dice are best played."""

    def __init__(self, visit: Visit, table: DailyTable) -> None:
        super().__init__(visit, table)
        self.screen.title = "Daily Yahtsee"

    def _extras(self, view: AnyView) -> dict[str, tuple[str, Action]]:
        leave = {"q": ("menu", leave_table)} if self.table.row is None else {}
        return {"?": ("", self._hint), **leave}

    async def _hint(self) -> None:
        self.visit.display.warn("There are no hints in the Daily.")

    async def _round_over(self) -> None:
        await wait_for_key(self.visit, "That was today's attempt. Press Enter.")
        await leave_table()

    async def _start_over(self) -> None:
        raise Refused("The day has turned, and that Daily is over. There are new dice now.")
