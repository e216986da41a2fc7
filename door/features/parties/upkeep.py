"""What the sysop's acts do to the count of wrong codes."""

from door.db.tx import Tx
from door.sysop import events


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("wrong_codes")
