"""Going to a table between callers, and from each of its rounds to the next."""

from door.base.errors import Stale
from door.call.addresses import of_round
from door.call.call import Call
from door.call.exits import GetUp
from door.core.play.live import sit_at
from door.tables.live.latecomer import come_late
from door.tables.live.turns import LiveTurns


async def play_caller(call: Call, first_round: int) -> None:
    """Returns when the caller gets up, which pauses the round but not a turn clock.

    Raises Stale if the round is not for them.
    """
    round_id: int | None = first_round
    before: LiveTurns | None = None
    with call.hall.notifications.at_live_table(), call.addresses.at(of_round(first_round)):
        while round_id is not None:
            call.addresses.here = of_round(round_id)
            try:
                try:
                    before = LiveTurns(call, await sit_at(call.player, round_id), before)
                    await before.run()
                except Stale:
                    await come_late(call, round_id)
                    return
            except GetUp as getting_up:
                round_id = getting_up.to_round
