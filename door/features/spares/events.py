"""Noting what each call came by, and what that means at a table."""

from door.base.ticket import Ticket
from door.core import events
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from door.features.spares import store, tables


@events.call_began.handler
def _note_traces(tx: Tx, player: int, ticket: Ticket) -> None:
    if ticket.identity:  # a board answers for its own callers
        return
    from door.features.spares import traces

    traces.note(tx, player, ticket)
    tables.give_back_stakes(tx, player)


@events.notes_on_sitting.handler
def _note(tx: Tx, player: int, offer: RoundRow) -> str:
    return tables.note_for(tx, player, offer)


@events.sitting_down.handler
def _sitting_down(tx: Tx, player: int, offer: RoundRow) -> None:
    tables.require_no_stake(tx, player, offer)


@events.guest_signed_up.handler
def _guest_signed_up(tx: Tx, player: int) -> None:
    tables.note_begun_as_guest(tx, player)


@events.round_ended.handler
def _round_ended(tx: Tx, row: RoundRow, step: Step) -> events.Earned:
    if row.kind == "live":
        tables.note_unrated(tx, row)
    return ()


@events.day_turned.handler
def _forget(tx: Tx) -> None:
    store.forget_old(tx)
