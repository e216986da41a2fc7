"""A table between two callers. Each side has one of these, and they meet only in the store."""

from typing import NoReturn

from msgspec import Struct

from door.errors import Refused, Stale
from door.play.tables.chance import Chance
from door.play.tables.replaying import replayed
from door.play.tables.saved import SavedTable
from door.play.tables.table import Views
from door.store import calendar
from door.store.accounts.calls import ActiveCall
from door.store.rounds import challenges, chat
from door.store.rounds.challenges import Seating
from door.store.rounds.rows import RoundRow, Step
from door.store.store import Store
from engine.games import GAMES
from engine.record import Record, new_record, parse_record
from engine.round import Round, restore, steps

_CHAT_LINES = 30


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
    store: Store, caller: ActiveCall, game: str, stake: int, opponent: int | None
) -> int:
    """Returns the new round. Who starts is carried over from the pair's last round."""
    first = None
    if last := await store.read(challenges.last_between, game, opponent, caller.player):
        first = (await replayed(last.record)).next_first()
        if first is not None and last.player0 != caller.player:
            first = 1 - first
    offer = Step.of(opening_bet(store, game, str(stake), first))
    return await store.write(challenges.challenge, caller, opponent, offer)


class LiveTable(SavedTable):
    seating: Seating
    row: RoundRow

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
        self.seating, self.row, self.bankroll = seating, seating.row, seating.bankroll
        self.played = played or restore(self._stored())

    @classmethod
    async def sit_down(
        cls, seating: Seating, chance: Chance, store: Store, caller: ActiveCall
    ) -> "LiveTable":
        return cls(seating, chance, store, caller, await replayed(seating.row.record))

    @property
    def state(self) -> str:
        """Offered, open, done, lapsed or withdrawn."""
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

    async def reload(self) -> None:
        await self.catch_up()

    async def settle_if_overdue(self) -> None:
        await self.store.write(calendar.catch_up)

    async def catch_up(self) -> Views:
        """Each view since this seat last looked."""
        seating = await self.store.read(challenges.seating, self.caller.player, self.row.id)
        if seating is None:
            raise Stale
        if seating.row.revision == self.row.revision:
            self.seating, self.bankroll = seating, seating.bankroll
            return []
        return self._take_up(seating)

    async def accept(self) -> Views:
        try:
            views = self._run(None)
            self.row = await self.store.write(
                challenges.accept, self.caller, self.row, Step.of(self.played)
            )
        except Exception:
            self.played = restore(self._stored())
            raise
        return views + await self.catch_up()

    async def play(self, move: str | None) -> Views:
        self._require_room(move)
        assert self.played.turn == self.seat
        try:
            views = self._run(move)
            saved = self.store.write(challenges.move, self.caller, self.row, Step.of(self.played))
            self.row, self.bankroll = await saved
        except Exception:
            self.played = restore(self._stored())
            raise
        return views

    async def hint(self) -> NoReturn:
        raise Refused("There are no hints against another caller.")

    async def call_off(self) -> None:
        """Withdraw the challenge, or decline it."""
        await self.store.write(challenges.call_off, self.caller, self.row.id)

    async def rematch(self) -> int:
        """The opponent's offer of one, if it came first; otherwise our own. Returns the round."""
        opponent = self._opponent()
        if opponent is None or not self.store.config.offers(self.game):
            raise Refused("There can be no rematch of this one.")
        offer, stake = await self.rematch_offer(), self.view().staked
        return offer or await challenge(self.store, self.caller, self.game, stake, opponent)

    async def rematch_offer(self) -> int | None:
        wanted = ("offered", self._opponent(), self.game)
        tables = await self.store.read(challenges.tables_of, self.caller.player)
        offers = (table.row for table in tables)
        return next((o.id for o in offers if (o.state, o.player0, o.game) == wanted), None)

    async def say(self, text: str) -> None:
        await self.store.write(chat.say, self.caller, self.row, text)

    async def chat(self) -> list[Said]:
        lines = await self.store.read(chat.latest, self.row.id, _CHAT_LINES)
        return [Said(line.id, line.player == self.caller.player, line.text) for line in lines]

    def _opponent(self) -> int | None:
        return self.row.player0 if self.seat else self.row.player1

    def _computer_moves(self, seat: int) -> bool:
        return False

    def _stored(self) -> Record:
        return parse_record(self.row.record)

    def _take_up(self, seating: Seating) -> Views:
        """Only what is new is played, unless the sysop has taken a step back."""
        self.seating, self.row, self.bankroll = seating, seating.row, seating.bankroll
        record, seen, views = self._stored(), len(self.played.game.events), []
        if not self.played.leads_to(record):
            self.played = Round(record)
        for _ in steps(self.played, record):
            if len(self.played.game.events) > seen or self.played.over:
                seen = len(self.played.game.events)
                views.append(self.view())
        return views
