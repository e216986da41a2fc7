"""A caller's table against the house, and what may be done at it."""

from collections.abc import Awaitable, Callable
from itertools import takewhile
from typing import TYPE_CHECKING

from msgspec.structs import replace

from door.base.errors import Refused
from door.core import ledger
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.hall.player import Player
from door.core.play.replaying import replayed
from door.core.play.saved import SavedTable
from door.core.play.table import Views
from door.core.round_state import Kind, RoundRow, Step
from door.core.rounds import carried, house, rows, unseen
from door.core.rounds.carried import Carried
from door.core.rounds.house import Money, Saved
from door.core.store import Store
from door.db.tx import Tx
from engine.advisors import advisor_of
from engine.levels import STRONGEST
from engine.moves import without_takebacks
from engine.record import Record, new_record, parse_record
from engine.round import Round, restore

if TYPE_CHECKING:
    from engine.coach import Hint

_SMALL_STAKES = (1, 1)  # so that a weak opponent cannot be farmed


async def sit_at_house(player: Player, game: str, level: int, match: bool) -> "HouseTable":
    table = HouseTable(game, player.hall.chance, player.store, player.call)
    table.wanted_level, table.wants_match = level, match
    table.admit_round = player.admit_round
    await table.reload()
    await table.take_up_unseen()
    table.require_open()
    return table


class HouseTable(SavedTable):
    kind: Kind = "house"

    def __init__(self, game: str, chance: Chance, store: Store, caller: ActiveCall) -> None:
        super().__init__(game, chance, store, caller)
        self.row: RoundRow | None = None  # None until the round's first step is stored
        self.wanted_level = STRONGEST
        self.wants_match = False
        self.last_round: Record | None = None  # finished since the caller sat down
        self.last_bets: tuple[str, ...] = ()  # that opened it, against the same opponent
        self.admit_round: Callable[[bool], Awaitable[None]] | None = None  # told if it is free
        self._carried: dict[int, Carried] = {}  # by the opponent's level

    @property
    def between_rounds(self) -> bool:
        return self.row is None

    @property
    def has_stake_down(self) -> bool:
        """A round against the bank has none once every bet has been taken back."""
        return not self.between_rounds and (not self.rules.spots or self.played.game.staked > 0)

    @property
    def has_hint(self) -> bool:
        return self.rules.has_choices and not self.between_rounds

    @property
    def hinted(self) -> bool:
        return self.row is not None and self.row.unaided is not None

    @property
    def hint_would_cost(self) -> bool:
        """The first hint keeps a score off the lists."""
        return self.rules.has_score and not self.hinted

    @property
    def may_choose_match(self) -> bool:
        return self.between_rounds and self.rules.solitaire

    @property
    def may_choose_opponent(self) -> bool:
        alone = self.rules.solitaire and not self.wants_match
        return self.between_rounds and self.rules.has_choices and not alone

    @property
    def small_stakes(self) -> bool:
        return self.level != STRONGEST and not self.rules.solitaire

    @property
    def worse_seat_above(self) -> int | None:
        """A stake above this takes the worse seat. None when a raise would change nothing."""
        last = self._carried.get(self.level)
        if not self.between_rounds or last is None or self.rules.worse_seat is None:
            return None
        if last.first == self._first_if_raised() or last.stake >= self.limits[1]:
            return None
        return last.stake

    def require_open(self) -> None:
        """A round that has begun can be finished, even if the sysop has closed its game."""
        if self.between_rounds and not self.store.config.offers(self.game):
            raise Refused(f"The sysop has closed {self.rules.title}.")

    def choose_opponent(self, level: int, match: bool) -> None:
        self.wanted_level, self.wants_match, self.last_bets = level, match, ()
        self.next_round()

    async def reload(self) -> None:
        row, self.bankroll = await self.store.read(self._find)
        if self.rules.next_first:
            self._carried = await self.store.read(carried.of_player, self.caller.player, self.game)
        if row and row.state == "open":
            self.row, self.played, self.level = row, await replayed(row.record), row.level
        else:
            self._clear()

    async def take_up_unseen(self) -> None:
        """Between rounds, puts a round whose end was missed back on the table."""
        if self.between_rounds:
            row = await self.store.read(unseen.at_table, self.caller.player, self.game, self.kind)
            if row:
                self.row, self.played, self.level = row, await replayed(row.record), row.level

    async def is_void(self) -> bool:
        """Whether the sysop has voided the round since this table read it."""
        stored = self.row and await self.store.read(rows.get, self.row.id)
        return stored is not None and stored.state == "void"

    def next_round(self) -> None:
        """Also takes up a change of opponent, while nothing has been played."""
        assert self.row is None or self.played.over
        if self.played.over:
            self.last_round = self.record()
            self.last_bets = tuple(takewhile(_is_bet, without_takebacks(self.last_round.moves)))
            if (first := self.played.next_first()) is not None:
                self._carried[self.level] = Carried(first, self.played.game.staked)
        self._clear()

    async def play(self, move: str | None) -> Views:
        self._require_room(move)
        self._require_opponent()
        terms = self.played.game.terms
        if self.between_rounds and move is not None:
            self.played = Round(self._terms_for_bet(terms, move))
        game = self.played.game
        staked, returned = game.staked, game.returned
        try:
            views, step = self._run(move), Step.of(self.played)
            if self.rules.solitaire and step.staked:
                raise Refused(f"Against the house, {self.rules.title} is not played for money.")
            if self.between_rounds and self.admit_round:
                await self.admit_round(not step.staked)
            money = Money(game.staked - staked, game.returned - returned)
            saved = await self._save(step, money)
        except Exception:
            # Whatever was rolled goes unseen.
            self.played = restore(parse_record(self.row.record)) if self.row else Round(terms)
            raise
        self.row, self.bankroll = saved.row, saved.bankroll
        self.earned = saved.earned
        return views

    async def hint(self) -> "Hint":
        """That it was asked for is on record before it is given."""
        from engine.coach import hint

        found = hint(self.view())  # first, so that one which cannot be given costs nothing
        await self.note_hint()
        return found

    async def note_hint(self) -> None:
        assert self.row is not None
        points = self.played.game.points(self.seat)
        self.row = await self.store.write(house.note_hint, self.caller, self.row, points)

    def _save(self, step: Step, money: Money) -> Awaitable[Saved]:
        if self.row:
            return self.store.write(house.advance, self.caller, self.row, step, money)
        return self.store.write(house.begin, self.caller, step, self.level)

    def _require_opponent(self) -> None:
        """Before any stake or roll, or only the moves that need no reply would go through."""
        alone = self.rules.solitaire and self.played.game.terms.cards == 1
        if self.rules.has_choices and self.level == STRONGEST and not alone:
            advisor_of(self.game).require_tables(self.view())

    def _find(self, tx: Tx) -> tuple[RoundRow | None, int]:
        player = self.caller.player
        return house.open_round(tx, player, self.game), ledger.bankroll(tx, player)

    def _clear(self) -> None:
        self.level = self.wanted_level if self.rules.has_choices else STRONGEST
        self.row, self.played = None, Round(self._terms())

    def _terms(self) -> Record:
        config = self.store.config
        rules = config.rules_of(self.game)
        if self.rules.solitaire:
            return new_record(self.game, rules=rules, cards=2 if self.wants_match else 1)
        limits = (
            _SMALL_STAKES if self.small_stakes else (config.money.min_bet, config.money.max_bet)
        )
        last = self._carried.get(self.level)
        first = last.first if last else None
        return new_record(self.game, first=first, rules=rules, limits=limits)

    def _terms_for_bet(self, terms: Record, move: str) -> Record:
        """Or a caller could stake much in the better seat, and little in the worse."""
        if (above := self.worse_seat_above) is None:
            return terms
        trial = Round(terms)
        trial.move(move)
        return replace(terms, first=self._first_if_raised()) if trial.game.staked > above else terms

    def _first_if_raised(self) -> int:
        return 0 if self.rules.worse_seat == "first" else 1


def _is_bet(move: str) -> bool:
    return move.startswith("bet ")
