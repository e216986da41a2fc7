"""A table between callers. Each seat has one of these, and they meet only in the store."""

from typing import Any, NoReturn

from msgspec.structs import replace

from door.base.errors import Refused, Stale
from door.core import calendar
from door.core.accounts.calls import ActiveCall
from door.core.chance import Chance
from door.core.hall.player import Player
from door.core.play import chat
from door.core.play.chat import Said
from door.core.play.replaying import replayed
from door.core.play.saved import SavedTable
from door.core.play.table import Views
from door.core.round_state import RoundRow, Step, was_given_up
from door.core.rounds import moves, seats, series, sitting, turn_clock
from door.core.rounds.dealing import following_rounds
from door.core.rounds.offers import Terms
from door.core.rounds.seating import Seating, for_player
from door.core.store import Store
from engine.game import View
from engine.record import Record, parse_record
from engine.round import Round, restore, steps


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
    def has_begun(self) -> bool:
        return self.played.face_count > 0

    @property
    def is_still_in(self) -> bool:
        return self.seating.own is not None and self.seat in self.played.game.still_in

    @property
    def terms(self) -> Terms:
        """On which to play it again."""
        stake = self.played.game.staked
        return Terms(self.game, len(self.row.seats), stake, self.seating.best_of)

    @property
    def may_chat(self) -> bool:
        """A challenge that is open to anyone has nobody to talk to."""
        has_company = self.seating.party.code is not None or None not in self.row.players
        return has_company and self.seating.own is not None and self.store.config.tables.chat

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
        before, revision = self.seating, self.revision
        self._note(await self._read(self.row.id))
        if before.row.state == "offered" and self._stored().faces:
            if self.next_round and not before.has_sat:
                self.bankroll -= before.row.held
            return self.rewind()
        if self.state == "offered":
            return []
        return [] if self.revision == revision else self._play_on()

    async def go_on(self) -> Views:
        """To the next round of the series. Returns each view of it so far."""
        assert self.next_round is not None
        self.store.write_and_forget(series.note_seen, self.row.id, self.seat)
        self._note(await self._read(self.next_round))
        return self.rewind()

    def rewind(self) -> Views:
        """Each view of the round, from its bet on."""
        record = self._stored()
        self.played = restore(replace(record, faces="", moves=record.moves[:1]))
        return [self.view(), *self._play_on()]

    async def accept(self) -> None:
        """Take a seat. `catch_up` shows what comes of it."""
        await self.store.write(sitting.sit, self.caller, self.row.id, self.chance)

    async def play(self, move: str | None) -> Views:
        assert move is not None and self.played.turn == self.seat
        self._require_room(move)
        self.check(move)  # which changes nothing, so that a bad move costs no replay
        try:
            views = self._run(move)
            step, in_series = Step.of(self.played), self.seating.in_series
            following = following_rounds(self.played, step, in_series, self.chance)
            self._note(await self.store.write(moves.move, self.caller, self.row, step, following))
        except Exception:
            self.played = restore(self._stored())
            raise
        return self._as_paid(views)

    async def hint(self) -> NoReturn:
        raise Refused("There are no hints against another caller.")

    async def call_off(self) -> None:
        """Give up a seat at a round that has not begun, or decline one."""
        await self.store.write(sitting.leave, self.caller, self.row.id, self.chance)

    async def resign(self) -> None:
        await self.store.write(moves.resign, self.caller, self.row.id, self.chance)

    async def winners(self) -> list[int | None]:
        """Of each round of the series, by seat."""
        return await self.store.read(series.winners, self.row.id)

    async def unchosen(self) -> list[int]:
        """The moves that the hall made for this seat."""
        return await self.store.read(seats.unchosen, self.row.id, self.seat)

    def wake_clock(self) -> None:
        """Start a live table's turn clock again, if it was paused while nobody was there."""
        if self.seating.party.is_live and self.state == "open" and not self.seating.is_on_clock:
            self.store.write_and_forget(turn_clock.resume, self.row.id)

    async def say(self, text: str) -> None:
        await chat.say(self.store, self.caller, self.row.id, text)

    async def chat(self) -> list[Said]:
        if self.seating.own is None:
            return []
        return await chat.read(self.store, self.caller, self.seating.party.id)

    def _computer_level(self, seat: int) -> int | None:
        return self.row.seats[seat].level

    def _stored(self) -> Record:
        return parse_record(self.row.record)

    async def _read(self, round_id: int) -> Seating:
        found = await self.store.read(for_player, self.caller.player, round_id)
        if found is None:
            raise Stale
        return found

    def _note(self, seating: Seating) -> None:
        self.seating, self.row, self.seat = seating, seating.row, seating.seat
        if not self.next_round:  # or it could give away how the rounds after this one went
            self.bankroll = seating.bankroll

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
        return list(map(series.unpaid_view, views)) if self.next_round else views


async def sit_at(player: Player, round_id: int) -> LiveTable:
    """In a series, at the first round that they have not gone on from."""
    round_id = await player.store.read(series.first_unseen, player.id, round_id)
    found = await player.store.read(for_player, player.id, round_id)
    if found is None:
        raise Stale
    return await LiveTable.sit_down(found, player.hall.chance, player.store, player.call)
