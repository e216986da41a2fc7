"""A table between two callers. Each side has one of these, and they meet only in the store."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from msgspec import Struct
from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core import calendar
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.hall.player import Player
from door.core.play.replaying import replayed
from door.core.play.saved import SavedTable
from door.core.play.table import Views
from door.core.round_state import RoundRow, Step, was_given_up
from door.core.rounds import challenges, chat, series
from door.core.rounds.challenges import Seating
from door.core.rounds.series import SeriesRound
from door.core.store import Store
from door.db.tx import Tx
from engine.game import View
from engine.games import GAMES
from engine.record import Record, new_record, parse_record
from engine.round import Round, restore, steps

_CHAT_LINES = 30

_Save = Callable[[Tx, ActiveCall, RoundRow, Step, Sequence[Step]], Seating]


class Said(Struct, frozen=True):
    id: int
    is_mine: bool
    text: str


def opening_bet(store: Store, game: str, stake: str, first: int | None = None) -> Round:
    """A live round with its bet made and no die rolled. Raises IllegalMove for a bad stake."""
    config = store.config
    rules, cards = config.rules_of(game), 2 if GAMES[game].solitaire else 1
    limits = (config.money.min_bet, config.money.max_bet)
    played = Round(
        new_record(game, first=first, rules=rules, limits=limits, cards=cards, live=True)
    )
    played.move(f"bet {stake}")
    return played


async def challenge(
    store: Store, caller: ActiveCall, game: str, stake: int, opponent: int | None, best_of: int = 1
) -> int:
    """Returns the new round. High die starts a series, and a lone round follows the pair's last."""
    first = await _carried_seat(store, game, caller.player, opponent) if best_of == 1 else None
    offer = Step.of(opening_bet(store, game, str(stake), first))
    return await store.write(challenges.challenge, caller, opponent, offer, best_of)


async def _carried_seat(store: Store, game: str, player: int, opponent: int | None) -> int | None:
    if opponent is None or GAMES[game].next_first is None:
        return None
    last = await store.read(challenges.last_between, game, opponent, player)
    if last is None:
        return None
    first = (await replayed(last.record)).next_first()
    return first if first is None or last.owner == player else 1 - first


class LiveTable(SavedTable):
    """In a series it stays at a round that has ended, until it is told to go on."""

    seating: Seating
    row: RoundRow
    kind, has_company = "live", True

    def __init__(
        self,
        seating: Seating,
        chance: Chance,
        store: Store,
        caller: ActiveCall,
        played: Round | None = None,
    ) -> None:
        super().__init__(seating.row.game, chance, store, caller)
        self.seat = seating.seat
        self.bankroll = seating.bankroll
        self._note(seating)
        self.played = played or restore(self._stored())

    @classmethod
    async def sit_down(
        cls, seating: Seating, chance: Chance, store: Store, caller: ActiveCall
    ) -> "LiveTable":
        return cls(seating, chance, store, caller, await replayed(seating.row.record))

    @property
    def state(self) -> str:
        """Offered, open, done, lapsed, withdrawn or void."""
        return self.row.state

    @property
    def revision(self) -> int:
        return self.row.revision

    @property
    def has_both_players(self) -> bool:
        """Not so while anyone may accept it; and then there is nobody to decline it."""
        return self.row.player1 is not None

    @property
    def may_chat(self) -> bool:
        return self.has_both_players and self.store.config.tables.chat

    @property
    def next_round(self) -> int | None:
        """The one that the series has gone on to."""
        return self.seating.in_series.next_round if self.seating.in_series else None

    @property
    def was_given_up(self) -> bool:
        return was_given_up(self.played)

    def view(self) -> View[Any]:
        return self._as_paid([super().view()])[0]

    async def reload(self) -> None:
        await self.catch_up()

    async def settle_if_overdue(self) -> None:
        await self.store.write(calendar.catch_up)

    async def catch_up(self) -> Views:
        """Each view since this seat last looked. Only what is new is played."""
        revision = self.revision
        self._note(await self._read(self.row.id))
        return [] if self.revision == revision else self._play_on()

    async def go_on(self) -> Views:
        """To the next round of the series. Returns each view of it so far."""
        assert self.next_round is not None
        self.store.write_and_forget(series.note_seen, self.row.id, self.seat)
        self._note(await self._read(self.next_round))
        record = self._stored()
        self.played = restore(replace(record, faces="", moves=record.moves[:1]))
        return [self.view(), *self._play_on()]

    async def accept(self) -> Views:
        bankroll = self.bankroll - self.row.held
        views = await self._commit(challenges.accept, None)
        if self.next_round:
            self.bankroll = bankroll
        return views

    async def play(self, move: str | None) -> Views:
        self._require_room(move)
        assert self.played.turn == self.seat
        return await self._commit(challenges.move, move)

    async def hint(self) -> NoReturn:
        raise Refused("There are no hints against another caller.")

    async def call_off(self) -> None:
        """Withdraw the challenge, or decline it."""
        await self.store.write(challenges.call_off, self.caller, self.row.id)

    async def resign(self) -> None:
        await self.store.write(challenges.resign, self.caller, self.row.id)

    async def winners(self) -> list[int | None]:
        """Of each round of the series, by seat."""
        return await self.store.read(series.winners, self.row.id)

    async def rematch(self) -> int:
        """The opponent's offer of one, if it came first; otherwise our own. Returns the round."""
        opponent = self._opponent()
        if opponent is None or not self.store.config.offers(self.game):
            raise Refused("There can be no rematch of this one.")
        terms = self.game, self.view().staked, opponent, self.seating.best_of
        return await self.rematch_offer() or await challenge(self.store, self.caller, *terms)

    async def rematch_offer(self) -> int | None:
        """The opponent's challenge on the same terms, made since this round ended."""
        wanted = "offered", self._opponent(), self.game, self.view().staked, self.seating.best_of
        for table in await self.store.read(challenges.tables_of, self.caller.player):
            row = table.row
            is_later = row.id > self.row.id and row.moved >= self.row.moved
            if is_later and (row.state, row.owner, row.game, row.held, table.best_of) == wanted:
                return row.id
        return None

    async def say(self, text: str) -> None:
        await self.store.write(chat.say, self.caller, self.row, text)

    async def chat(self) -> list[Said]:
        lines = await self.store.read(chat.latest, self.row.id, _CHAT_LINES)
        return [Said(line.id, line.player == self.caller.player, line.text) for line in lines]

    def _opponent(self) -> int | None:
        return self.row.owner if self.seat else self.row.player1

    def _computer_moves(self, seat: int) -> bool:
        return False

    def _stored(self) -> Record:
        return parse_record(self.row.record)

    async def _read(self, round_id: int) -> Seating:
        seating = await self.store.read(challenges.seating, self.caller.player, round_id)
        if seating is None:
            raise Stale
        return seating

    def _note(self, seating: Seating) -> None:
        self.seating, self.row = seating, seating.row
        if not self.next_round:  # or it could give away how the rounds after this one went
            self.bankroll = seating.bankroll

    async def _commit(self, save: _Save, move: str | None) -> Views:
        if move is not None:
            self.check(move)  # which changes nothing, so that a bad move costs no replay
        try:
            views = self._run(move)
            step, in_series = Step.of(self.played), self.seating.in_series
            following = following_rounds(self.played, step, in_series, self.chance)
            self._note(await self.store.write(save, self.caller, self.row, step, following))
        except Exception:
            self.played = restore(self._stored())
            raise
        return self._as_paid(views)

    def _play_on(self) -> Views:
        record, played = self._stored(), self.played
        if not played.leads_to(record):  # the sysop has undone a forfeit
            self.played = restore(record)
            return [self.view()]
        views, seen = [], len(played.game.events)
        for _ in steps(played, record):
            if len(played.game.events) > seen or played.over:
                seen = len(played.game.events)
                views.append(self.view())
        return views

    def _as_paid(self, views: Views) -> Views:
        """No money changes hands on a round that leaves its series open."""
        return [replace(view, net=0) for view in views] if self.next_round else views


def following_rounds(
    played: Round, step: Step, in_series: SeriesRound | None, chance: Chance
) -> list[Step]:
    """As far as the next choice. A game that has none is played to the end of the series."""
    if in_series is None:
        return []
    steps, tally = [], in_series.before
    while tally.goes_on_after(step):
        tally = tally.after(step.winner)
        played = _next_round(played, chance)
        steps.append(step := Step.of(played))
    return steps


def _next_round(last: Round, chance: Chance) -> Round:
    played = Round(replace(last.game.terms, faces="", moves=(), first=_next_first(last)))
    played.move(last.moves[0])  # the bet
    played.roll_on(chance.dice)
    return played


def _next_first(last: Round) -> int | None:
    """Where a game carries the seat over, it changes hands; a drawn round is played again."""
    game = last.game
    if game.next_first is None or game.first is None:
        return None
    return game.first if game.winner is None else 1 - game.first


async def sit_at(player: Player, round_id: int) -> LiveTable:
    """In a series, at the first round that they have not gone on from."""
    round_id = await player.store.read(series.first_unseen, player.id, round_id)
    seating = await player.store.read(challenges.seating, player.id, round_id)
    if seating is None:
        raise Stale
    return await LiveTable.sit_down(seating, player.hall.chance, player.store, player.call)
