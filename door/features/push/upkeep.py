"""What the sysop's acts do to notifications. Most rows go with their player, round or sign-in."""

from door.db.tx import Tx
from door.sysop import events


@events.hall_reset.handler
def _reset(tx: Tx) -> None:
    tx.clear("push_waits", "push_challengers")
