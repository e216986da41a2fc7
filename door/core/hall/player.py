"""The player that a caller is, from their arrival until they leave."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from door.base.errors import CallEnded, Refused, StoreFailure
from door.base.log import SPARINGLY
from door.base.text import FitName, short_name
from door.base.ticket import Ticket
from door.core import arrivals, deadlines, ledger
from door.core.accounts import call_totals, calls, players
from door.core.accounts.players import Account
from door.core.accounts.visits import Visit
from door.core.admission import bans
from door.core.arrivals import Arrival
from door.core.deadlines import Deadline
from door.core.hall.clock_tender import IsThere
from door.core.hall.hall import Hall, player_left, round_finished
from door.core.hall.whereabouts import Position
from door.core.rounds import free, seating, turn_clock
from door.core.signals import Signal
from door.db.tx import Tx

log = logging.getLogger(__name__)


class Player:
    def __init__(
        self, hall: Hall, arrival: Arrival, ticket: Ticket, account: Account | None = None
    ) -> None:
        self.hall = hall
        self.store = hall.store
        self.arrival = arrival
        self.ticket = ticket
        self.account = account  # if they signed in with a password
        self.call = arrival.caller
        self.id = arrival.caller.player
        self.name = arrival.name
        self.is_guest = arrival.is_guest
        self.nickname = arrival.nickname  # a guest's, once they have one
        self.bankroll = arrival.bankroll  # as the caller was last shown it
        self.has_played = False  # in this call, whether or not a round has ended
        self.rounds = 0  # finished in this call
        self.net = 0  # from those rounds
        self.visit = Visit()  # the same, with what a browser played before it was reloaded
        self.on_visit: Callable[[Visit], None] = lambda visit: None  # whenever that changes
        self.position = Position(hall.whereabouts, self.call.call)
        self.own_news = 0  # how often something of their own has been said to have changed
        self.on_own_news: list[Callable[[], None]] = []  # wherever they are
        self.fit_name: FitName = short_name  # another's, for this caller's screen
        self._on_news: Callable[[], None] = lambda: None
        self._on_end: Callable[[CallEnded], None] = lambda reason: None

    @property
    def ends_with_call(self) -> bool:
        """A guest in a browser can come back."""
        return self.is_guest and self.ticket.way != "web"

    def listen(
        self, on_news: Callable[[], None], on_end: Callable[[CallEnded], None], is_there: IsThere
    ) -> None:
        """News is anything of theirs that has changed. The end of the call comes with a reason."""
        self._on_news, self._on_end = on_news, on_end
        if self.hall.config.backups.days:
            self.hall.daily_backup.chore.wake()
        self.hall.notifications.connect(self.id, self._hear, self.arrival.last_signal)
        self.hall.clock_tender.lines[self.call.call] = is_there
        self._change_results()

    def leave(self) -> None:
        self.hall.notifications.disconnect(self.id, self._hear)
        self.hall.clock_tender.lines.pop(self.call.call, None)
        self.store.write_and_forget(arrivals.end, self.call)
        player_left(self.hall, self.id)

    def leave_for_another(self) -> None:
        """A guest has shown who they are, and the same call goes on as that player's."""
        self.leave()
        self.store.write_and_forget(call_totals.count, -1, -1)

    def join(self, account: Account, name: str) -> None:
        """A guest has signed up."""
        self.account, self.name, self.is_guest, self.nickname = account, name, False, ""
        self.bankroll = self.hall.config.money.start
        self.note_visit(Visit())
        self.store.write_and_forget(call_totals.count, 0, -1)
        self._change_results()

    async def stop_clocks(self) -> tuple[str, ...]:
        """The call is ending through no choice of theirs, which must not cost them a stake.

        Returns their opponents at the tables whose clocks have stopped.
        """
        with suppress(CallEnded, StoreFailure):
            if await self.store.read(turn_clock.running_for, self.id):
                await self.store.write(arrivals.stop_clocks, self.call)
            return await self.store.read(turn_clock.stopped_for, self.id)
        return ()

    async def why_ended(self) -> CallEnded | None:
        """Nothing, unless the sysop or a newer call has ended this one."""
        try:
            await self.store.read(calls.require, self.call)
        except CallEnded as reason:
            return reason
        except StoreFailure:
            pass
        return None

    def seconds_left_today(self) -> int | None:
        """None if there is no limit. Ends the call if there are none."""
        minutes = self.hall.config.time.minutes_per_day
        if not minutes:
            return None
        if self.arrival.seconds_used >= minutes * 60:
            raise CallEnded(f"You have had today's {minutes} minutes. Come back tomorrow.")
        return minutes * 60 - self.arrival.seconds_used

    def save_options(self, options: str) -> None:
        self.store.write_and_forget(players.save_prefs, self.id, options)

    def note_bankroll(self, bankroll: int) -> None:
        self.bankroll = bankroll

    async def admit_round(self, is_free: bool) -> None:
        """Raises Refused past a limit on guests. The store keeps each player's own limits."""
        if not self.is_guest:
            return
        today, size = await self.hall.common.read(_guests_usage, fresh=True)
        if size >= self.hall.config.limits.guest_store_bytes:
            log.warning("Guests' new rounds are refused: limits.guest_store_bytes", extra=SPARINGLY)
            way_on = " Sign up to play on." if self.hall.orders.switches.sign_ups else ""
            raise Refused(f"The hall has no room for more guests' rounds.{way_on}")
        if is_free:
            await self.hall.guest_rounds.count(today, self.ticket.address)

    def count_move(self) -> None:
        self.has_played = True
        self.note_visit(replace(self.visit, has_played=True))

    def note_visit(self, visit: Visit) -> None:
        if visit != self.visit:
            self.visit = visit
            self.on_visit(visit)

    async def next_money(self) -> int:
        """What their first call tomorrow would bring, as things stand."""
        return max(0, self.hall.config.money.top_up - sum(await self.worth()))

    async def deadlines(self) -> list[Deadline]:
        with suppress(StoreFailure):
            return await self.store.read(deadlines.of_player, self.id)
        return []

    def count_round(self, net: int) -> None:
        self.rounds += 1
        self.net += net
        self.note_visit(Visit(True, self.visit.rounds + 1, self.visit.net + net))
        self._change_results()
        round_finished(self.hall)

    async def worth(self) -> tuple[int, int]:
        """The money in hand, and that out on stakes."""
        return await self.store.read(
            lambda tx: (ledger.bankroll(tx, self.id), ledger.staked(tx, self.id))
        )

    async def has_seat(self) -> bool:
        """That they could come back to."""

        def look(tx: Tx) -> bool:
            return bool(seating.unfinished(tx, self.id) and not bans.on_player(tx, self.id))

        with suppress(StoreFailure):
            return await self.store.read(look)
        return False

    async def turns(self) -> int:
        """At how many tables another caller waits for them."""
        return await self.store.read(seating.count_turns, self.id)

    async def moves_waiting(self) -> int:
        """The same, and renews the bankroll."""

        def read(tx: Tx) -> tuple[int, int]:
            return ledger.bankroll(tx, self.id), seating.count_turns(tx, self.id)

        self.bankroll, waiting = await self.store.read(read)
        return waiting

    @contextmanager
    def in_lobby(self) -> Iterator[None]:
        """Meanwhile every arrival, open challenge and line of chat is news."""
        with self.hall.notifications.lobby.including(self._on_news):
            yield

    def _change_results(self) -> None:
        if not self.is_guest:
            self.hall.results_changed()

    def _hear(self, signal: Signal) -> None:
        if signal.ends_call is None:
            self.own_news += 1
            for tell in self.on_own_news:
                tell()
            self._on_news()
        elif signal.ends_call == self.call.call:
            self._on_end(signal.ending)


def _guests_usage(tx: Tx) -> tuple[str, int]:
    return tx.today, free.guest_bytes(tx)
