"""Forgetting wrong codes, and the addresses that they came from."""

from door.core import events
from door.db.tx import Tx
from door.features.parties import store


@events.housekeeping.handler
def _prune(tx: Tx) -> None:
    store.prune(tx)
