"""The ladder: where a player stands on it, and the table at which a match is played."""

from collections.abc import Awaitable
from typing import NoReturn

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core import ledger
from door.core.accounts import calls
from door.core.accounts.calls import ActiveCall
from door.core.hall.player import Player
from door.core.play.house import HouseTable
from door.core.play.table import Views
from door.core.round_state import RoundRow, Step
from door.core.rounds import free, house, rows
from door.core.rounds.house import Money, Saved
from door.db.tx import Tx
from door.features.ladder import store as ladder
from door.features.ladder.store import Match, Victory
from engine.games import GAMES
from engine.levels import LEVELS
from engine.record import Record, new_record, parse_record
from engine.round import restore

_FOR_NOTHING = "bet 0"


class Ladder(Struct, frozen=True):
    matches: dict[str, Match]  # by game: the one under way, or the next
    victories: dict[tuple[str, int], Victory]  # by game and level
    prizes: tuple[int, ...]  # by level


async def ladder_of(player: Player) -> Ladder:
    return await player.store.read(_ladder, player.id)


async def collect_prizes(player: Player) -> int:
    """Those that an earlier day had no room for."""
    if not await player.store.read(ladder.payable, player.id):
        return 0
    paid = await player.store.write(ladder.pay_owed, player.id)
    player.note_bankroll(await player.store.read(ledger.bankroll, player.id))
    return paid


def _ladder(tx: Tx, player: int) -> Ladder:
    due = (ladder.current(tx, player, key) for key, game in GAMES.items() if game.match_wins)
    return Ladder(
        matches={match.game: match for match in due if match.id or tx.config.offers(match.game)},
        victories={(each.game, each.level): each for each in ladder.victories(tx, player)},
        prizes=tuple(tx.config.ladder.prize(level) for level in LEVELS),
    )


async def sit_at_match(player: Player, game: str) -> "LadderTable":
    table = LadderTable(game, player.hall.chance, player.store, player.call)
    table.admit_round = player.admit_round
    await table.reload()
    await table.take_up_unseen()
    table.require_open()
    return table


class LadderTable(HouseTable):
    kind = "ladder"
    match: Match  # as it stood before the round that is on the table
    _first: int | None = None

    async def deal(self) -> Views:
        return await self.play(_FOR_NOTHING)

    async def hint(self) -> NoReturn:
        raise Refused("There are no hints on the ladder.")

    async def take_up_unseen(self) -> None:
        await super().take_up_unseen()
        if self.is_over:
            match, winner = await self.match_now(), self.view().winner
            self.match = replace(
                match, won=match.won - (winner == 0), lost=match.lost - (winner == 1)
            )

    async def match_now(self) -> Match:
        """With the round that has just ended."""
        assert self.row is not None
        return await self.store.read(ladder.of_round, self.row.id)

    def require_open(self) -> None:
        """A match that has begun can be finished, even if the sysop has closed its game."""
        if self.match.id is None:
            super().require_open()

    async def reload(self) -> None:
        self.match, last, self.bankroll = await self.store.read(self._find_match)
        self.wanted_level, self._first, self.last_round = self.match.level, None, None
        played = restore(parse_record(last.record)) if last else None
        if played and played.over:
            self._first, self.last_round = played.next_first(), played.record()
        self._clear()
        if played and not played.over:
            self.row, self.played = last, played

    def _find_match(self, tx: Tx) -> tuple[Match, RoundRow | None, int]:
        match = ladder.current(tx, self.caller.player, self.game)
        return match, ladder.last_round(tx, match), ledger.bankroll(tx, self.caller.player)

    def _terms(self) -> Record:
        rules, cards = self.store.config.rules_of(self.game), 2 if self.rules.solitaire else 1
        return new_record(self.game, first=self._first, rules=rules, cards=cards)

    def _save(self, step: Step, money: Money) -> Awaitable[Saved]:
        if step.staked:
            raise Refused("A match on the ladder is not played for money.")
        if self.row:
            return super()._save(step, money)
        return self.store.write(_begin_round, self.caller, self.match, step)


def _begin_round(tx: Tx, caller: ActiveCall, match: Match, step: Step) -> Saved:
    """Raises Stale unless `match` is the one to be played, and stands as the caller saw it."""
    calls.require(tx, caller)
    last = ladder.last_round(tx, match)
    if match != ladder.current(tx, caller.player, step.game) or (last and last.state == "open"):
        raise Stale
    free.count_round(tx, caller.player, may_refuse=match.id is None)  # a match can be finished
    row = rows.insert(tx, step, "ladder", caller.player, match.level)
    ladder.add_round(tx, match, row)
    return house.settle(tx, caller.player, row, step)
