"""Counting each call, and each player's first of the day."""

from door.base.ticket import Ticket
from door.core import events
from door.core.accounts import players
from door.db.tx import Tx
from door.features.attendance import store
from door.features.attendance.store import Day


@events.calls_counted.handler
def _count_calls(tx: Tx, calls: int, guest_calls: int) -> None:
    store.count(tx, Day(tx.today, calls, guest_calls))


@events.call_began.handler
def _note_call(tx: Tx, player: int, ticket: Ticket) -> None:
    midnight = tx.midnight
    is_days_first = all(call.at < midnight for call in store.last_calls(tx, player))
    if is_days_first and not players.is_guest(tx, player):
        is_new = store.joined_at(tx, player) >= midnight
        store.count(tx, Day(tx.today, players=1, newcomers=is_new))
    store.note_call(tx, player, str(ticket.address), ticket.way)


@events.guest_signed_up.handler
def _count_newcomer(tx: Tx, player: int) -> None:
    store.count(tx, Day(tx.today, players=1, newcomers=1))


@events.day_turned.handler
def _forget(tx: Tx) -> None:
    store.forget_old_calls(tx)
