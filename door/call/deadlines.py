"""Telling a caller what they would lose by staying away."""

import math

from door.base.text import dollars, time_left
from door.call.call import Call
from door.core.hall.player_deadlines import Deadline, deadlines_of

_PRESSING = {"move": 2 * 86400, "season": 2 * 86400, "daily": 3600, "cup": 3600}  # seconds


async def deadline_lines(call: Call, *, only_pressing: bool = False) -> list[str]:
    """A sentence for each, the soonest first."""
    if not call.is_signed_in:
        return []
    if call.player.ends_with_call:
        return [] if only_pressing else ["A guest's money and rounds are not kept."]
    return [
        _sentence(each)
        for each in await deadlines_of(call.player)
        if not only_pressing or each.seconds < _PRESSING.get(each.kind, -math.inf)
    ]


def clock_has_stopped(opponent: str) -> str:
    return f"The clock with {opponent} is off. A move may take seven days."


def _sentence(deadline: Deadline) -> str:
    left, stake = time_left(deadline.seconds), dollars(deadline.stake)
    forfeit = f"forfeit {stake}" if deadline.stake else "forfeit"
    match deadline.kind:
        case "clock":
            return f"The clock runs on with {deadline.opponent}: move in time, or {forfeit}."
        case "move":
            return f"Move against {deadline.opponent} within {left}, or {forfeit}."
        case "daily":
            return f"Finish your Daily card within {left}, or it lapses."
        case "cup":
            return f"Fill your cup card within {left}, or you are out."
        case "season":
            return f"Finish your open rounds within {left}, or their {stake} lapses."
