"""Making friends as a round ends."""

from door.core import events
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx
from tests.support.friends import store as friends


@events.round_ended.handler
def _round_ended(tx: Tx, row: RoundRow, step: Step) -> events.Earned:
    if len(row.stakers) > 1:
        friends.add(tx, row)
    return ()
