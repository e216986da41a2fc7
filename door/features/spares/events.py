"""Noting what each call came by, and forgetting it in time."""

from door.base.ticket import Ticket
from door.core import events
from door.db.tx import Tx
from door.features.spares import store


@events.call_began.handler
def _note_traces(tx: Tx, player: int, ticket: Ticket) -> None:
    if ticket.identity:  # a board answers for its own callers
        return
    from door.features.spares import traces

    traces.note(tx, player, ticket)


@events.day_turned.handler
def _forget(tx: Tx) -> None:
    store.forget_old(tx)
