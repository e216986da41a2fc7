"""An invitation is accepted by sitting down, or lapses with its offer. In time it is forgotten."""

from door.core import events, signals
from door.core.round_state import RoundRow
from door.db.tx import Tx
from door.features.invitations import store


@events.sitting_down.handler
def _accept(tx: Tx, player: int, offer: RoundRow) -> None:
    store.note_accepted(tx, offer.id, player)


@events.round_changed.handler
def _tell_invited(tx: Tx, row: RoundRow) -> None:
    """A table tells only those who have a seat."""
    if row.kind == "live" and (invited := store.yet_to_answer(tx, row.id)):
        if row.state != "offered":
            store.note_lapsed(tx, row.id)
        for player in invited:
            signals.send(tx, player)


@events.day_turned.handler
def _prune(tx: Tx) -> None:
    store.prune(tx)
