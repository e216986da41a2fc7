"""Telling a caller what they would lose by staying away."""

from door.call.call import Call
from door.core.hall.player import Player


async def deadline_lines(
    call: Call, *, only_pressing: bool = False, in_play: bool = False
) -> list[str]:
    """A sentence for each, the soonest first."""
    if not call.is_signed_in:
        return []
    if call.player.ends_with_call:
        return [] if only_pressing else [await _for_a_guest(call.player)]
    deadlines = [each for each in await call.player.deadlines() if each.interrupts or not in_play]
    return [each.warning for each in deadlines if each.is_pressing or not only_pressing]


async def _for_a_guest(player: Player) -> str:
    if await player.has_seat():
        return f"To come back to your seat, call again and give the name {player.nickname}."
    return "A guest's money and rounds are not kept."


def clock_has_stopped(opponent: str) -> str:
    return f"The clock with {opponent} is off. A move may take seven days."
