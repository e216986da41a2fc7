"""Awarding badges as a round ends."""

from door.core import events
from door.core.round_state import RoundRow, Step
from door.db.tx import Tx


@events.round_ended.handler
def _round_ended(tx: Tx, row: RoundRow, step: Step) -> events.Earned:
    from door.features.badges import store as badges

    return () if row.kind == "live" else badges.award(tx, row, step)
