"""A caller's table against the house."""

from door.play.tables.chance import Chance
from door.play.tables.saved import SavedTable
from door.play.tables.table import Views
from door.store.accounts import ledger
from door.store.accounts.calls import ActiveCall
from door.store.db.tx import Tx
from door.store.rounds import daily, house
from door.store.rounds.daily import Daily
from door.store.rounds.house import Money
from door.store.rounds.rows import RoundRow, Step
from door.store.store import Store
from engine.daily import daily_dice
from engine.game import Roll
from engine.opponents import STRONGEST
from engine.record import Record, new_record, parse_record
from engine.round import Round, restore

SKILL_GAMES = ("liar", "poker", "high", "dice21", "yahtsee")
_SMALL_STAKES = (1, 1)  # so that a weak opponent cannot be farmed


class HouseTable(SavedTable):
    def __init__(self, game: str, chance: Chance, store: Store, caller: ActiveCall) -> None:
        super().__init__(game, chance, store, caller)
        self.row: RoundRow | None = None  # None until the round's first step is stored
        self.wanted_level = STRONGEST
        self.wants_match = False
        self._first: int | None = None

    @property
    def hinted(self) -> bool:
        return self.row is not None and self.row.unaided is not None

    async def reload(self) -> None:
        row, self.bankroll = await self.store.read(self._find)
        played = restore(parse_record(row.record)) if row else None
        if row and played and row.state == "open":
            self.row, self.played, self.level = row, played, row.level
        else:
            self._first = played.next_first() if played and played.over else None
            self.level = row.level if row else self.level
            self._clear()

    def next_round(self) -> None:
        """Also takes up a change of opponent, while nothing has been played."""
        assert self.row is None or self.played.over
        if self.played.over:
            self._first = self.played.next_first()
        self._clear()

    async def play(self, move: str | None) -> Views:
        self._require_room(move)
        game = self.played.game
        staked, returned = game.staked, game.returned
        try:
            views, step = self._run(move), Step.of(self.played)
            if self.row:
                money = Money(game.staked - staked, game.returned - returned)
                saved = self.store.write(house.advance, self.caller, self.row, step, money)
            else:
                saved = self.store.write(house.begin, self.caller, step, self.level, self._day())
            self.row, self.bankroll = await saved
        except Exception:
            # Whatever was rolled goes unseen.
            self.played = restore(parse_record(self.row.record)) if self.row else Round(game.terms)
            raise
        return views

    async def note_hint(self) -> None:
        assert self.row is not None
        points = self.view().table.cards[0].total if self.game == "yahtsee" else 0
        self.row = await self.store.write(house.note_hint, self.caller, self.row, points)

    def _find(self, tx: Tx) -> tuple[RoundRow | None, int]:
        player = self.caller.player
        return house.latest(tx, player, self.game), ledger.bankroll(tx, player)

    def _day(self) -> str | None:
        return None

    def _clear(self) -> None:
        level = self.wanted_level if self.game in SKILL_GAMES else STRONGEST
        if level != self.level:  # a seat won from one opponent is not taken to another
            self.level, self._first = level, None
        self.row, self.played = None, Round(self._terms())

    def _terms(self) -> Record:
        config = self.store.config
        if self.game == "yahtsee":
            cards = 2 if self.wants_match else 1
            return new_record(self.game, rules=config.yahtsee.rules, cards=cards)
        limits = (config.money.min_bet, config.money.max_bet)
        return new_record(
            self.game,
            first=self._first,
            limits=limits if self.level == STRONGEST else _SMALL_STAKES,
        )


class DailyTable(HouseTable):
    """The one attempt at today's dice."""

    today: Daily
    attempt: RoundRow | None

    def _find(self, tx: Tx) -> tuple[RoundRow | None, int]:
        self.today = daily.current(tx)
        self.attempt = daily.attempt(tx, self.caller.player, self.today.day)
        return self.attempt, ledger.bankroll(tx, self.caller.player)

    def _day(self) -> str:
        return self.today.day

    def _terms(self) -> Record:
        return new_record("yahtsee", rules=self.today.rules)

    def _roll(self, roll: Roll) -> None:
        self.played.roll(daily_dice(self.today.seed)(roll))
