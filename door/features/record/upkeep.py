"""What the sysop's acts do to the tallies of a record. Triggers do the rest."""

from collections.abc import Iterator

from door.db.tx import Tx
from door.features.record.store.tallies import tally_faults
from door.sysop import events


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("tallies")


@events.faults.handler
def _faults(tx: Tx) -> Iterator[str]:
    return tally_faults(tx)
