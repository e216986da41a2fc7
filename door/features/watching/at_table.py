"""What watching adds to a table between callers. A round against the house loads none of it."""

from door.call.call import Call
from door.core.play.live import LiveTable
from door.tables import events


@events.overlay.handler
def _audience(call: Call, table: LiveTable) -> events.Overlay:
    from door.features.watching.screens.audience import AudienceDisplay

    return AudienceDisplay(call, table)


@events.play_back.handler
async def _play_back(call: Call, round_id: int) -> None:
    from door.features.watching.screens.playback import play_back

    await play_back(call, round_id)


@events.watch.handler
async def _watch(call: Call, round_id: int) -> None:
    from door.features.watching.screens.live import watch_table

    await watch_table(call, round_id)
